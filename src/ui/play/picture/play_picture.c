#include "ui/play/picture/play_picture.h"

#include "engine/picture/legend.h"
#include "engine/picture/stage.h"
#include "ui/chrome.h"
#include "ui/play/picture/play_bars.h"
#include "ui/play/picture/play_layout.h"
#include "ui/play/race/race_picture.h"
#include "ui/play/replay/playback_picture.h"
#include "ui/play/result/card.h"

enum { TOOL_COLUMNS = 12 };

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
// until the first key, except that two people need that line to learn their keys.
static void write_goal(const Play *play, Scene *scene, Rect stage) {
    const Level *level = &play->session.level;
    const char *goal = level->hint[0] ? level->hint : level->game->goal;
    if (scene->autopilot || play->round.ended_at || scene->xray || play_is_replay(play))
        return;
    Canvas *canvas = scene->board.canvas;
    if (canvas_is_blank(canvas, (Rect){stage.x, stage.y, stage.width, 1}) &&
        scene->board.origin.y > stage.y) {
        Pen pen = chrome_line(canvas, stage, 0);
        pen_print(&pen, play->round.has_acted ? INK_DIM : INK_GOLD, "%s", goal);
    } else if (!play->round.pressed_a_key && !scene->next.is_set && !play_is_between_people(play)) {
        chrome_blank(&scene->why);
        pen_wrap(&scene->why, INK_GOLD, "%s", goal);
    }
}

static void draw_game(Play *play, Canvas *canvas) {
    const Game *game = play_game(play);
    Contestant *contestant = play_contestant(play);
    bool is_replay = play_is_replay(play);
    View view = contestant->view;
    Scene scene = stage_scene(&contestant->match, &view, session_shows_autopilot(&play->session));
    scene.phase = animation_phase(&play->animation);
    scene.wants_key = true;
    if (play_mode(play) == MODE_XRAY) {
        scene.xray = &play->xray.xray;
        view.layers |= LAYER_BIT(LAYER_THOUGHTS); // half of the story is there
    }
    PlayLayout layout = play_layout(&scene, canvas, !scene.autopilot && !scene.xray, is_replay);
    Pen keys = play_bars_write(play, &scene, canvas, layout.has_switch_bar);
    Pen legend = pen_in(canvas, layout.legend);
    scene.why = pen_in(canvas, layout.why);
    scene.tools = pen_in(canvas, layout.tools);
    scene.tools.crowded = canvas->size.width < TOOL_COLUMNS * game_tool_count(game);

    NextMark recorded;
    if (is_replay)
        playback_prepare_scene(play, &scene, &view, &recorded);
    stage_draw(&scene, canvas, layout.stage);
    if (is_replay) {
        playback_write_caption(play, &scene);
        play->track = playback_draw_timeline(play, pen_in(canvas, layout.timeline));
    }
    play->board = scene.board;
    play->agents = scene.agents;
    write_goal(play, &scene, layout.stage);
    play_bars_write_spare_keys(play, &scene.keys);
    if (play_mode(play) == MODE_SAVE)
        save_prompt_write(&play->save, &legend, &keys);
    else
        write_legend_and_switches(play, &scene, legend, layout.has_switch_bar);
    play_bars_star_costly_keys(play, canvas);
    if (play_mode(play) == MODE_RESULT)
        card_draw(play, &scene, layout.stage);
}

static void draw_race(Play *play, Canvas *canvas) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0);
    if (play->session.contrast.in_level)
        pen_print(&heading, STYLE_BOLD, "%s  ", play_game(play)->title);
    else
        play_bars_write_heading(&heading, &play->session.level);
    race_write_standing(&play->session, &heading);
    Scene scene = race_draw(&play->session, &play->chart, animation_phase(&play->animation), canvas,
                            (Rect){0, 1, frame.width, frame.height - 3});
    play->board = scene.board;
    play->agents = scene.agents;
    play_bars_write_switches(play, chrome_bar(canvas, frame, -2));
    Pen keys = chrome_bar(canvas, frame, -1);
    if (!write_notice(play, &keys))
        play_bars_write_keys(play, keys, false);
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
