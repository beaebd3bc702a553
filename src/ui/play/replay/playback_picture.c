#include "ui/play/replay/playback_picture.h"

#include <inttypes.h>

#include "engine/picture/next.h"
#include "ui/chrome.h"

// A guard's or a creep's Next is part of the rules, and so as true as it was in play.
static bool keeps_own_caption(const Play *play, const Scene *scene) {
    const Match *match = play_match(play);
    return scene->xray || playback_is_at_end(match) ||
           (!view_inspects_autopilot(scene->view, play_game(play)) &&
            view_shows(scene->view, LAYER_THOUGHTS)) ||
           playback_brain_agrees(&play->session.playback, match);
}

static bool locate(const World *world, ComingMove coming, Point *at) {
    Command command = coming.event.command;
    if (event_is_tick(coming.event))
        return false;
    *at = command.at;
    return action_has_place(game_action(world->game, command.action)) ||
           (coming.ticks == 0 && world->game->locate && world->game->locate(world, command, at));
}

void playback_prepare_scene(const Play *play, Scene *scene, View *view, NextMark *mark) {
    *mark = (NextMark){.sign = "*"};
    mark->is_set = locate(scene->world, playback_coming_move(play_match(play)), &mark->at);
    if (mark->is_set) // for a large board to follow
        view->cursor = mark->at;
    if (!keeps_own_caption(play, scene))
        scene->recorded = mark;
}

static const char *name_mover(Event event) {
    if (event.by_bot)
        return "the bot";
    return event.author == BY_PLAYER  ? "the player"
           : event.author == BY_RIVAL ? "the opponent"
                                      : "the autopilot";
}

static void write_recorded_move(const Play *play, Scene *scene) {
    const Match *match = play_match(play);
    const Action *actions = play_game(play)->actions;
    ComingMove coming = playback_coming_move(match);
    if (event_is_tick(coming.event)) {
        next_say(scene, NULL, "time passes, with no move for a while.");
        return;
    }
    Text when = coming.ticks ? text_of("in %d tick%s, ", coming.ticks, text_plural(coming.ticks))
                             : (Text){""};
    next_say(scene, NULL, "%sby %s: %s%s.", when.text, name_mover(coming.event),
             command_print(actions, coming.event.command).text, scene->next.is_set ? " {}" : "");
    const Mind *mind = &match->minds[coming.seat];
    if (!mind->decided || mind->intent.action == NO_ACTION || mind->intent.action == ACTION_WAIT)
        return;
    bool is_same = coming.ticks == 0 && command_equal(mind->intent, coming.event.command);
    pen_wrap(&scene->why, INK_DIM, " Asked now, %s says %s.", mind->brain->name,
             is_same ? "the same" : command_print(actions, mind->intent).text);
}

static void write_ending(const Play *play, Scene *scene) {
    const GameFile *file = play->session.setup.opening.file;
    const Moment *now = scene->world->now;
    if (world_is_over(scene->world))
        pen_wrap(&scene->why, INK_GOLD, "%s Score %" PRId64 ".", scene->verdict, now->score);
    else if (file->forfeiter)
        pen_wrap(&scene->why, INK_GOLD, "The bot forfeits: it %s", file->cause);
    else
        pen_wrap(&scene->why, INK_GOLD, "The recording ends here. Tab plays on from it.");
}

// An unfinished game's last moment keeps the caption that it was saved with, if it had one.
void playback_write_caption(const Play *play, Scene *scene) {
    bool has_ended = playback_is_at_end(play_match(play)) && !scene->xray &&
                     (world_is_over(scene->world) || !scene->next.is_set ||
                      play->session.setup.opening.file->forfeiter);
    if (scene->recorded || has_ended)
        chrome_blank(&scene->why);
    if (scene->recorded)
        write_recorded_move(play, scene);
    else if (has_ended)
        write_ending(play, scene);
}

Rect playback_draw_timeline(const Play *play, Pen line) {
    int64_t tick = session_tick_count(&play->session);
    int64_t last = timeline_last_tick(play_match(play)->timeline);
    Text length = text_of("%" PRId64, last);
    int digits = text_width(length.text);
    pen_print(&line, INK_SKY | STYLE_BOLD, "REPLAY ");
    pen_print(&line, STYLE_BOLD, "%*" PRId64 " ", digits, tick);
    Rect track = {line.area.x + line.at.x, line.area.y, pen_columns_left(&line) - digits - 1, 1};
    int64_t reached = last > 0 ? tick * (track.width - 1) / last : 0;
    bool is_ascii = line.canvas->medium == MEDIUM_ASCII;
    for (int column = 0; column < track.width; column++) {
        if (column == reached)
            pen_print(&line, INK_GOLD | STYLE_BOLD, is_ascii ? "O" : "●");
        else if (column < reached)
            pen_print(&line, INK_SKY, is_ascii ? "=" : "═");
        else
            pen_print(&line, INK_DIM, "─");
    }
    pen_print(&line, INK_DIM, " %s", length.text);
    return track;
}

int64_t playback_tick_at(const Play *play, int column) {
    int span = max_int(1, play->track.width - 1);
    int64_t along = clamp_int(column - play->track.x, 0, span);
    return (along * timeline_last_tick(play_match(play)->timeline) + span - 1) / span;
}

void playback_write_keys(const Play *play, Pen *keys) {
    bool is_at_end = playback_is_at_end(play_match(play)), is_paused = play->session.setup.paused;
    pen_key(keys, ' ', "%s", is_at_end ? "from the start" : is_paused ? "go on" : "pause");
    pen_key(keys, PRESS_ARROW, "jump");
    if (is_paused || is_at_end) {
        pen_key(keys, ',', "back");
        pen_key(keys, '.', "step");
    } else {
        pen_key(keys, '+', "faster");
    }
    pen_key(keys, 'x', "x-ray");
}
