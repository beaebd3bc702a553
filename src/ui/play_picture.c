#include "ui/play_picture.h"

#include <inttypes.h>

#include "engine/legend.h"
#include "engine/stage.h"
#include "ui/card.h"
#include "ui/chrome.h"
#include "ui/race_picture.h"

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, STATUS_COLUMNS = 46, KEY_GAP = 2, TOOL_COLUMNS = 12 };

static void write_heading(Pen *pen, const Level *level) {
    chrome_title(pen, level->game->title);
    chrome_name(pen, STYLE_BOLD, level->name,
                max_int(14, pen_columns_left(pen) - STATUS_COLUMNS - 2));
    pen->at.x += 2;
}

// Who is playing and how fast; or, for a person, the common keys that their game needs most.
static void write_mode(Play *play, Pen *pen) {
    const Session *session = &play->session;
    const Setup *setup = &session->setup;
    const char *speed = ticker_speed_name(&session->ticker);
    if (setup->paused) {
        pen->key = ' ';
        pen_print(pen, INK_GOLD | STYLE_BOLD | STYLE_REVERSE, " PAUSED ");
    }
    pen->at.x++;
    if (setup->autopilot || play_game(play)->sandbox) {
        pen->key = 'b';
        if (!play_is_race(play))
            pen_print(pen, INK_SKY | STYLE_BOLD, "%s%s ", setup->autopilot ? "auto " : "",
                      setup->brains[0]->name);
        pen->key = 0;
        if (setup->autopilot && !setup->paused)
            pen_print(pen, INK_DIM, "%s ", speed);
        pen->at.x++;
    } else if (setup->paused) {
        pen_key(pen, ' ', "go on");
    } else if (play_game(play)->pace == PACE_TURNS) {
        pen_key(pen, 'u', "undo");
        pen_key(pen, 'i', "hint");
    } else {
        pen_key(pen, ' ', "pause");
        pen_key(pen, '+', "%s", session->ticker.speed == 0 ? "faster" : speed);
    }
    pen_print(pen, INK_DIM, "seed %" PRIu64 " ", setup->seed);
}

// The rule under the stage, which carries the layer switches and the mode.
static void write_switches(Play *play, Canvas *canvas, Rect frame, int row) {
    chrome_rule(canvas, frame, row);
    Pen line = chrome_line(canvas, frame, row);
    chrome_layer_switches(&line, play_contestant(play)->view.layers);
    Pen trial = chrome_trial_pen(canvas, (Size){line.area.width, 1});
    write_mode(play, &trial);
    Pen right = chrome_split(&line, trial.at.x);
    chrome_blank(&right);
    write_mode(play, &right);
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
        pen_key(keys, 'r', "again");
    else
        pen_key(keys, 'x', "x-ray");
    pen_key(keys, 'b', "brain");
    pen_key(keys, 'n', "next level");
    pen_key(keys, 'z', "zoom");
}

static void write_way_out(Play *play, Pen *keys) {
    bool has_room = keys->canvas->size.width >= USUAL_WIDTH;
    if (has_room && !play_is_race(play))
        pen_key(keys, PRESS_TAB, "%s", play->session.setup.autopilot ? "play" : "auto");
    pen_key(keys, '?', "help");
    if (has_room)
        pen_key(keys, 'q', "%s", play->app->mode == APP_LAUNCHER ? "back" : "quit");
}

// Returns the part of the line that is left for the game's own keys.
static Pen write_common_keys(Play *play, Pen line) {
    bool autopilot = play->session.setup.autopilot;
    Pen trial = chrome_trial_pen(line.canvas, (Size){line.area.width, 1});
    write_way_out(play, &trial);
    Pen right = chrome_split(&line, trial.at.x - KEY_GAP);
    write_way_out(play, &right);
    line.area.width -= KEY_GAP;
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
    pen_print(pen, notice->style, "%s", notice->text);
    return true;
}

static void write_legend(const Play *play, const Scene *scene, Pen *pen) {
    if (write_notice(play, pen))
        return;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (scene->empty[layer] && view_shows(scene->view, (Layer)layer) && pen->at.x == 0) {
            pen_print(pen, INK_DIM, "[%c] %s", layer_names[layer][0], scene->empty[layer]);
            pen->at.x += 2;
        }
    }
    legend_write_line(pen, &scene->board, scene->world->game->glyphs);
}

// The goal stays above the board if a row is free there. If not, it stands in for the why line
// until the first key.
static void write_goal(const Play *play, Scene *scene, Rect stage, Rect frame) {
    const Level *level = &play->session.level;
    const char *goal = level->hint[0] ? level->hint : level->game->goal;
    if (scene->autopilot || play->round.ended_at || scene->xray)
        return;
    Canvas *canvas = scene->board.canvas;
    bool row_is_free = true;
    for (int x = 0; x < stage.width; x++)
        row_is_free &= canvas_cell(canvas, (Point){stage.x + x, stage.y})->unicode == ' ';
    if (row_is_free && scene->board.origin.y > stage.y) {
        Pen pen = chrome_line(canvas, frame, 1);
        pen_print(&pen, play->round.has_acted ? INK_DIM : INK_GOLD, "%s", goal);
    } else if (!play->round.pressed_a_key) {
        chrome_blank(&scene->why);
        pen_print(&scene->why, INK_GOLD, "%s", goal);
    }
}

static Rect find_frame(const Scene *scene, const Canvas *canvas, int chrome_rows) {
    Size wanted =
        stage_wanted_size(scene, (Size){canvas->size.width, canvas->size.height - chrome_rows});
    return chrome_centred(canvas, (Size){max_int(USUAL_WIDTH, wanted.width),
                                         max_int(USUAL_HEIGHT, wanted.height + chrome_rows)});
}

static void draw_game(Play *play, Canvas *canvas) {
    Contestant *contestant = play_contestant(play);
    View view = contestant->view;
    if (play_mode(play) == MODE_XRAY) // half of the story is there
        view.layers |= LAYER_BIT(LAYER_THOUGHTS);
    Scene scene = stage_scene(&contestant->match, &view, play->session.setup.autopilot);
    int footer_rows = play_game(play)->tools ? 5 : 4;
    Rect frame = find_frame(&scene, canvas, 1 + footer_rows);
    Rect stage = {frame.x, frame.y + 1, frame.width, frame.height - 1 - footer_rows};
    Pen heading = chrome_line(canvas, frame, 0), legend = chrome_line(canvas, frame, -2);
    Pen keys = chrome_line(canvas, frame, -1);

    write_switches(play, canvas, frame, -footer_rows);
    scene.why = chrome_line(canvas, frame, 1 - footer_rows);
    if (play_game(play)->tools) {
        scene.tools = pen_in(canvas, (Rect){frame.x, legend.area.y - 1, frame.width, 1});
        scene.tools.crowded = frame.width < TOOL_COLUMNS * game_tool_count(play_game(play));
    }
    if (play_mode(play) == MODE_XRAY) {
        scene.xray = &play->xray.xray;
        xray_player_write_status(&play->xray, &heading);
        xray_player_write_keys(&play->xray, &keys);
    } else {
        write_heading(&heading, &play->session.level);
        scene.status = chrome_split(&heading, heading.area.width);
        if (play_mode(play) != MODE_SAVE)
            keys = write_common_keys(play, keys);
        if (play_mode(play) != MODE_SAVE && !scene.autopilot &&
            (!play->round.ended_at || play_game(play)->sandbox))
            scene.keys = keys;
    }

    stage_draw(&scene, &contestant->view.camera, canvas, stage);
    play->board = scene.board;
    play->agents = scene.agents;
    write_goal(play, &scene, stage, frame);
    write_spare_keys(play_game(play), &scene.keys);
    if (play_mode(play) == MODE_SAVE)
        save_prompt_write(&play->save, &legend, &keys);
    else
        write_legend(play, &scene, &legend);
    if (play_mode(play) == MODE_RESULT)
        card_draw(play, &scene, stage);
}

static void draw_race(Play *play, Canvas *canvas) {
    Rect frame = race_find_frame(&play->session, canvas);
    Pen heading = chrome_line(canvas, frame, 0);
    write_heading(&heading, &play->session.level);
    race_write_standing(&play->session, &heading);
    play->agents = race_draw(&play->session, &play->chart, canvas,
                             (Rect){frame.x, frame.y + 1, frame.width, frame.height - 3});
    write_switches(play, canvas, frame, -2);
    Pen keys = chrome_line(canvas, frame, -1);
    if (!write_notice(play, &keys))
        write_common_keys(play, keys);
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
