#include "ui/play_picture.h"

#include <inttypes.h>

#include "engine/legend.h"
#include "engine/stage.h"
#include "ui/card.h"
#include "ui/chrome.h"
#include "ui/play_layout.h"
#include "ui/race_picture.h"

enum { USUAL_WIDTH = 80, STATUS_COLUMNS = 46, KEY_GAP = 2, TOOL_COLUMNS = 12 };

static void write_heading(Pen *pen, const Level *level) {
    chrome_title(pen, level->game->title);
    chrome_name(pen, STYLE_BOLD, level->name,
                max_int(14, pen_columns_left(pen) - STATUS_COLUMNS - 2));
    pen->at.x += 2;
}

static void write_pause(const Play *play, Pen *pen) {
    if (!play->session.setup.paused)
        return;
    pen->key = ' ';
    pen_print(pen, INK_GOLD | STYLE_BOLD, "PAUSED");
    pen->key = 0;
    pen->at.x += KEY_GAP;
}

static void write_brain(const Play *play, Pen *pen) {
    const Setup *setup = &play->session.setup;
    pen->key = 'b';
    if (!play_is_race(play))
        pen_print(pen, INK_SKY | STYLE_BOLD, "%s%s ", setup->autopilot ? "auto " : "",
                  setup->brains[0]->name);
    pen->key = 0;
    if (setup->autopilot && !setup->paused)
        pen_print(pen, INK_DIM, "%s ", ticker_speed_name(&play->session.ticker));
    pen->at.x++;
}

static void write_pace_keys(const Play *play, Pen *pen) {
    const Ticker *ticker = &play->session.ticker;
    if (play->session.setup.paused) {
        pen_key(pen, ' ', "go on");
    } else if (play_game(play)->pace == PACE_TURNS) {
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
    if (play->session.setup.autopilot || play_game(play)->sandbox)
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

static void write_switch_bar(Play *play, Pen bar) {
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
    pen_key(keys, 'n', "next level");
    pen_key(keys, 'z', "zoom");
}

static void write_way_out(const Play *play, Pen *keys) {
    bool has_room = keys->canvas->size.width >= USUAL_WIDTH;
    if (has_room && !play_is_race(play))
        pen_key(keys, PRESS_TAB, "%s", play->session.setup.autopilot ? "play" : "auto");
    pen_key(keys, '?', "help");
    if (has_room)
        pen_key(keys, 'q', "%s",
                play->app->mode == APP_GAME || play->app->mode == APP_DEMO ? "quit" : "back");
}

// Returns the part of the line that is left for the game's own keys.
static Pen write_common_keys(Play *play, Pen line, bool names_brain) {
    bool autopilot = play->session.setup.autopilot;
    write_at_right(play, &line, write_way_out);
    if (names_brain && (autopilot || play_game(play)->sandbox))
        write_brain(play, &line);
    if (!autopilot && (!play->round.ended_at || play_game(play)->sandbox))
        return line;
    if (autopilot) {
        write_watching_keys(play, &line);
    } else {
        pen_key(&line, 'r', "try again");
        pen_key(&line, 'n', "next level");
        pen_key(&line, 'u', "undo");
    }
    return line;
}

// After the game's own keys, as far as there is room.
static void write_spare_keys(const Game *game, Pen *keys) {
    if (game->save)
        pen_key(keys, 'c', "save");
    if (game->sandbox)
        pen_key(keys, 'b', "brain");
    if (game->pace != PACE_TURNS && !game->sandbox)
        pen_key(keys, 'i', "hint");
    if (game->pace != PACE_TURNS)
        pen_key(keys, 'u', "undo");
    pen_key(keys, 'x', "x-ray");
    pen_key(keys, 'r', "restart");
}

static bool write_notice(const Play *play, Pen *pen) {
    const Notice *notice = &play->notice;
    // It stays while nothing moves, since nothing would wake the screen to take it away.
    bool stays = play_mode(play) == MODE_CONFIRM || play->session.ticker.due == NEVER;
    if (!notice->text[0] || (!stays && clock_now() >= notice->until))
        return false;
    pen_wrap(pen, notice->style, "%s", notice->text);
    return true;
}

// What the panel has left below its last line, or else the margin beside the board.
static Pen find_spare_room(const Scene *scene) {
    const Board *board = &scene->board;
    Pen spare = scene->panel;
    spare.at = (Point){0, spare.at.y + (spare.at.x > 0)};
    if (spare.canvas)
        return spare;
    int margin = board->origin.x - board->area.x - 1;
    return pen_in(board->canvas,
                  (Rect){board->area.x + 1, board->area.y, margin - 1, board->area.height});
}

static void write_legend(const Play *play, Scene *scene, Pen *pen, int corner) {
    Legend *legend = &scene->view->kept->legend;
    bool is_beside = scene->key.area.height > 0;
    if (is_beside)
        legend_write_columns(legend, &scene->board, &scene->key);
    if (write_notice(play, pen))
        return;
    Layers asked_for = scene->view->layers & ~play_usual_layers(play_game(play), scene->autopilot);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (scene->empty[layer] && asked_for & LAYER_BIT(layer) && pen->at.x == 0) {
            pen_print(pen, INK_DIM, "[%c] %s", layer_names[layer][0], scene->empty[layer]);
            pen->at.x += KEY_GAP;
        }
    }
    int written =
        is_beside ? legend->count : legend_write_lines(legend, &scene->board, pen, corner);
    Pen spare = find_spare_room(scene);
    if (written < legend->count && pen_lines_left(&spare) > 0)
        legend_write_rest(legend, written, &spare);
}

// With no bar of their own, the switches take the legend's last corner if that is still blank.
static void write_legend_and_switches(Play *play, Scene *scene, Pen pen, bool has_switch_bar) {
    Layers layers = play_contestant(play)->view.layers;
    Pen trial = pen_trial(&pen);
    chrome_layer_switches(&trial, layers, false);
    int corner = has_switch_bar || pen.area.height < 2 ? 0 : trial.at.x + KEY_GAP;
    write_legend(play, scene, &pen, corner);
    Pen switches = pen_in(pen.canvas, (Rect){pen.area.x + pen.area.width - trial.at.x,
                                             pen.area.y + pen.area.height - 1, trial.at.x, 1});
    if (!has_switch_bar && canvas_is_blank(pen.canvas, switches.area))
        chrome_layer_switches(&switches, layers, false);
}

// The goal stays above the board if a row is free there. If not, it stands in for the why line
// until the first key.
static void write_goal(const Play *play, Scene *scene, Rect stage) {
    const Level *level = &play->session.level;
    const char *goal = level->hint[0] ? level->hint : level->game->goal;
    if (scene->autopilot || play->round.ended_at || scene->xray)
        return;
    Canvas *canvas = scene->board.canvas;
    if (canvas_is_blank(canvas, (Rect){stage.x, stage.y, stage.width, 1}) &&
        scene->board.origin.y > stage.y) {
        Pen pen = chrome_line(canvas, stage, 0);
        pen_print(&pen, play->round.has_acted ? INK_DIM : INK_GOLD, "%s", goal);
    } else if (!play->round.pressed_a_key && !scene->next.is_set) {
        chrome_blank(&scene->why);
        pen_wrap(&scene->why, INK_GOLD, "%s", goal);
    }
}

// Fills the top bar and the key bar, and leaves the rest of each to the scene.
static Pen write_bars(Play *play, Scene *scene, Canvas *canvas, bool has_switch_bar) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    if (has_switch_bar)
        write_switch_bar(play, chrome_bar(canvas, frame, -2));
    if (scene->xray) {
        xray_player_write_status(&play->xray, &heading);
        xray_player_write_keys(&play->xray, &keys);
        return keys;
    }
    if (!has_switch_bar)
        write_at_right(play, &heading, write_pause);
    write_heading(&heading, &play->session.level);
    scene->status = chrome_split(&heading, heading.area.width);
    if (play_mode(play) == MODE_SAVE)
        return keys;
    keys = write_common_keys(play, keys, !has_switch_bar);
    if (!scene->autopilot && (!play->round.ended_at || play_game(play)->sandbox))
        scene->keys = keys;
    return keys;
}

static void draw_game(Play *play, Canvas *canvas) {
    const Game *game = play_game(play);
    Contestant *contestant = play_contestant(play);
    View view = contestant->view;
    Scene scene = stage_scene(&contestant->match, &view, play->session.setup.autopilot);
    scene.phase = animation_phase(&play->animation);
    scene.wants_key = true;
    if (play_mode(play) == MODE_XRAY) {
        scene.xray = &play->xray.xray;
        view.layers |= LAYER_BIT(LAYER_THOUGHTS); // half of the story is there
    }
    PlayLayout layout = play_layout(&scene, canvas, !scene.autopilot && !scene.xray);
    Pen keys = write_bars(play, &scene, canvas, layout.has_switch_bar);
    Pen legend = pen_in(canvas, layout.legend);
    scene.why = pen_in(canvas, layout.why);
    scene.tools = pen_in(canvas, layout.tools);
    scene.tools.crowded = canvas->size.width < TOOL_COLUMNS * game_tool_count(game);

    stage_draw(&scene, canvas, layout.stage);
    play->board = scene.board;
    play->agents = scene.agents;
    write_goal(play, &scene, layout.stage);
    write_spare_keys(game, &scene.keys);
    if (play_mode(play) == MODE_SAVE)
        save_prompt_write(&play->save, &legend, &keys);
    else
        write_legend_and_switches(play, &scene, legend, layout.has_switch_bar);
    if (play_mode(play) == MODE_RESULT)
        card_draw(play, &scene, layout.stage);
}

static void draw_race(Play *play, Canvas *canvas) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0);
    if (play->session.contrast.in_level)
        pen_print(&heading, STYLE_BOLD, "%s  ", play_game(play)->title);
    else
        write_heading(&heading, &play->session.level);
    race_write_standing(&play->session, &heading);
    Scene scene = race_draw(&play->session, &play->chart, animation_phase(&play->animation), canvas,
                            (Rect){0, 1, frame.width, frame.height - 3});
    play->board = scene.board;
    play->agents = scene.agents;
    write_switch_bar(play, chrome_bar(canvas, frame, -2));
    Pen keys = chrome_bar(canvas, frame, -1);
    if (!write_notice(play, &keys))
        write_common_keys(play, keys, false);
}

void play_draw(void *self, Canvas *canvas) {
    Play *play = self;
    if (play_mode(play) == MODE_HELP)
        help_draw(&play->help, canvas, play_game(play), play->session.level.hint);
    else if (play_is_race(play))
        draw_race(play, canvas);
    else
        draw_game(play, canvas);
}
