#include "ui/play/picture/play_bars.h"

#include <inttypes.h>

#include "ui/chrome.h"
#include "ui/play/replay/playback_picture.h"
#include "ui/play/result/play_result.h"
#include "ui/play/result/stakes.h"

enum { USUAL_WIDTH = 80, STATUS_COLUMNS = 46 };

void play_bars_write_heading(Pen *pen, const Level *level) {
    chrome_title(pen, level->game->title);
    chrome_name(pen, STYLE_BOLD, level->name,
                max_int(14, pen_columns_left(pen) - STATUS_COLUMNS - 2));
    pen->at.x += 2;
}

// Only where the game's status can spare the room.
static void write_medals(const Play *play, Pen *pen) {
    if (!play_game(play)->goals || !play_is_scored(play) || play_is_run(play) ||
        pen_columns_left(pen) <= STATUS_COLUMNS + MEDAL_COUNT)
        return;
    pen->at.x--;
    pen->key = '?';
    medals_write_marks(pen, play_held_medals(play));
    pen->key = 0;
    pen->at.x += KEY_GAP;
}

static void write_pause(const Play *play, Pen *pen) {
    if (!play->session.setup.paused)
        return;
    pen->key = ' ';
    pen_print(pen, INK_GOLD | STYLE_BOLD, "PAUSED");
    pen->key = 0;
    pen->at.x += KEY_GAP;
}

// What this game can no longer earn. An autopilot's game needs no such word.
static void write_mark(const Play *play, Pen *pen) {
    const Round *round = &play->round;
    const char *mark = round->is_borrowed      ? "no score"
                       : !play_is_scored(play) ? NULL
                       : round->assisted       ? "assisted"
                       : round->took_back      ? "took back"
                                               : NULL;
    if (stakes_key_assists_at_once(play, PRESS_TAB))
        mark = "*costs medals";
    if (!mark || play->session.setup.autopilot || play_is_replay(play))
        return;
    pen_print(pen, INK_ORANGE, "%s", mark);
    pen->at.x += KEY_GAP;
}

static void write_brain(const Play *play, Pen *pen) {
    const Setup *setup = &play->session.setup;
    pen->key = 'b';
    if (play_is_replay(play) && !session_shows_autopilot(&play->session))
        pen_print(pen, INK_DIM, "by hand ");
    else if (!play_is_race(play))
        pen_print(pen, INK_SKY | STYLE_BOLD, "%s%s ", setup->autopilot ? "auto " : "",
                  setup->brains[0]->name);
    pen->key = 0;
    if ((setup->autopilot || play_is_replay(play)) && !setup->paused)
        pen_print(pen, INK_DIM, "%s ", ticker_speed_name(&play->session.ticker));
    pen->at.x++;
}

static void write_pace_keys(const Play *play, Pen *pen) {
    const Ticker *ticker = &play->session.ticker;
    if (play->session.setup.paused) {
        pen_key(pen, ' ', "go on");
    } else if (play_game(play)->pace == PACE_TURNS) {
        if (!play_is_run(play))
            pen_key(pen, 'u', "undo");
        pen_key(pen, 'i', "hint");
    } else {
        pen_key(pen, ' ', "pause");
        pen_key(pen, '+', "%s", ticker->speed == 0 ? "faster" : ticker_speed_name(ticker));
    }
}

// Who is playing and how fast; or, for a person, the common keys that their game needs most.
static void write_mode(const Play *play, Pen *pen) {
    write_pause(play, pen);
    if (play->session.setup.autopilot || play_game(play)->sandbox || play_is_replay(play))
        write_brain(play, pen);
    else
        write_pace_keys(play, pen);
    pen_print(pen, INK_DIM, "seed %" PRIu64, play->session.setup.seed);
    pen->at.x += KEY_GAP;
}

// Takes what it needs from the right of the line. What it writes ends with a gap.
static void write_at_right(const Play *play, Pen *line, void (*write)(const Play *, Pen *)) {
    Pen trial = pen_trial(line);
    trial.at.x = 0;
    write(play, &trial);
    Pen right = chrome_split(line, trial.at.x - KEY_GAP);
    write(play, &right);
    line->area.width -= right.area.width > 0 ? KEY_GAP : 0;
}

void play_bars_write_switches(Play *play, Pen bar) {
    chrome_layer_switches(&bar, play_contestant(play)->view.layers, true);
    bar.at.x += KEY_GAP;
    write_at_right(play, &bar, write_mode);
}

static void write_watching_keys(Play *play, Pen *keys) {
    pen_key(keys, ' ', "%s", play->session.setup.paused ? "go on" : "pause");
    if (play->session.setup.paused) {
        pen_key(keys, ',', "back");
        pen_key(keys, '.', "step");
    } else {
        pen_key(keys, '+', "faster");
        pen_key(keys, '-', "slower");
    }
    if (play_is_race(play))
        pen_key(keys, PRESS_ENTER, "first difference");
    else
        pen_key(keys, 'x', "x-ray");
    pen_key(keys, 'b', "brain");
    if (play_is_race(play))
        pen_key(keys, 'r', "again");
    if (!play_is_run(play))
        pen_key(keys, 'n', "next level");
    pen_key(keys, 'z', "zoom");
}

static bool ends_the_program(AppMode mode) {
    return mode == APP_GAME || mode == APP_DEMO || mode == APP_RUN;
}

static void write_way_out(const Play *play, Pen *keys) {
    bool has_room = keys->canvas->size.width >= USUAL_WIDTH;
    write_mark(play, keys);
    if ((has_room || play_is_replay(play)) && !play_is_race(play))
        pen_key(keys, PRESS_TAB, "%s",
                play_is_replay(play)            ? "take over"
                : play->session.setup.autopilot ? "play"
                                                : "auto");
    pen_key(keys, '?', "help");
    if (has_room)
        pen_key(keys, 'q', "%s", ends_the_program(play->app->mode) ? "quit" : "back");
}

static bool asks_which_to_keep(const Play *play) {
    return play_mode(play) == MODE_CONFIRM && play->question == QUESTION_REPLACE;
}

static bool shows_games_keys(const Play *play) {
    return !play->session.setup.autopilot && !play_is_replay(play) && !asks_which_to_keep(play) &&
           (!play->round.ended_at || play_game(play)->sandbox);
}

Pen play_bars_write_keys(Play *play, Pen line, bool names_brain) {
    bool autopilot = play->session.setup.autopilot;
    if (asks_which_to_keep(play)) {
        pen_key(&line, play->to_confirm, "keep this game");
        pen_key(&line, PRESS_BACKSPACE, "keep the saved one");
        pen_key(&line, ' ', "play on");
        return line;
    }
    write_at_right(play, &line, write_way_out);
    if (names_brain && (autopilot || play_game(play)->sandbox))
        write_brain(play, &line);
    if (shows_games_keys(play))
        return line;
    if (play_is_replay(play)) {
        playback_write_keys(play, &line);
    } else if (autopilot) {
        write_watching_keys(play, &line);
    } else if (play_is_run(play)) {
        pen_key(&line, PRESS_ENTER, "go on");
    } else {
        pen_key(&line, 'r', "try again");
        pen_key(&line, 'n', "next level");
        bool costs_par = stakes_are_open(play) && !play->round.took_back && play_game(play)->goals;
        pen_key(&line, 'u', "undo%s", costs_par ? " (no par medal)" : "");
    }
    return line;
}

void play_bars_write_spare_keys(const Play *play, Pen *keys) {
    const Game *game = play_game(play);
    if (game->save)
        pen_key(keys, 'c', "save");
    if (game->sandbox)
        pen_key(keys, 'b', "brain");
    if (game->pace != PACE_TURNS && !game->sandbox)
        pen_key(keys, 'i', "hint");
    if (game->pace != PACE_TURNS && !play_is_run(play))
        pen_key(keys, 'u', "undo");
    pen_key(keys, 'x', "x-ray");
    if (!play_is_run(play))
        pen_key(keys, 'r', "restart");
    if (!game->save)
        pen_key(keys, 'c', "save as");
}

void play_bars_star_costly_keys(const Play *play, Canvas *canvas) {
    if (!stakes_key_assists_at_once(play, PRESS_TAB))
        return;
    for (Point at = {0, 0}; at.y < canvas->size.height; at.y++) {
        for (at.x = 1; at.x < canvas->size.width; at.x++) {
            const Cell *before = canvas_cell(canvas, (Point){at.x - 1, at.y});
            const Cell *cell = canvas_cell(canvas, at);
            if (!before->key || cell->key || !stakes_key_assists_at_once(play, before->key))
                continue;
            Point place = {at.x - (before->character == ' '), at.y};
            Pen pen = pen_in(canvas, (Rect){place.x, place.y, 1, 1});
            pen.key = canvas_cell(canvas, place)->key;
            pen_print(&pen, INK_ORANGE, "*");
        }
    }
}

Pen play_bars_write(Play *play, Scene *scene, Canvas *canvas, bool has_switch_bar) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    if (has_switch_bar)
        play_bars_write_switches(play, chrome_bar(canvas, frame, -2));
    if (scene->xray) {
        xray_player_write_status(&play->xray, &heading);
        xray_player_write_keys(&play->xray, &keys);
        return keys;
    }
    if (!has_switch_bar)
        write_at_right(play, &heading, write_pause);
    play_bars_write_heading(&heading, &play->session.level);
    write_medals(play, &heading);
    scene->status = chrome_split(&heading, heading.area.width);
    if (play_mode(play) == MODE_SAVE)
        return keys;
    keys = play_bars_write_keys(play, keys, !has_switch_bar);
    if (shows_games_keys(play))
        scene->keys = keys;
    return keys;
}
