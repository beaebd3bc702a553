#include "ui/play/controls/play_orders.h"

#include <errno.h>
#include <unistd.h>

#include "engine/level/level_save.h"
#include "engine/picture/stage.h"
#include "ui/play/controls/play_commands.h"
#include "ui/play/result/stakes.h"
#include "ui/play/rounds/play_rounds.h"
#include "ui/play/rounds/play_stages.h"
#include "ui/play/rounds/play_start.h"
#include "ui/play/saving/play_file.h"
#include "ui/play/saving/play_leaving.h"
#include "ui/play/saving/saving.h"

static void go_forward(Play *play, int ticks) {
    Session *session = &play->session;
    bool awaits_person = play_game(play)->pace == PACE_TURNS && !session_wants_ticks(session);
    for (; ticks > 0; ticks--)
        if (!session_replay(session) && (awaits_person || !session_tick(session)))
            break;
}

static void note_rewind(Play *play, bool moved, const char *otherwise) {
    play->session.setup.paused |= moved;
    if (moved)
        stakes_mark_taken_back(play);
    else
        play_notify(play, INK_DIM, "%s", otherwise);
}

static void undo(Play *play) {
    bool moved = session_undo(&play->session);
    note_rewind(play, moved, "There is nothing to undo.");
    if (moved)
        play_set_autopilot(play, false);
}

// Puts the cursor and the tool where Enter would follow the hint.
static void point_at_hint(Contestant *contestant) {
    const World *world = &contestant->match.world;
    Command intent = contestant->match.minds[match_persons_seat(&contestant->match)].intent;
    if (!world->game->has_cursor || intent.action == NO_ACTION)
        return;
    View trial = contestant->view;
    int tools = max_int(1, game_tool_count(world->game));
    for (int attempt = 0; attempt < 2 * tools; attempt++) {
        trial.cursor = intent.at;
        trial.tool = (contestant->view.tool + attempt) % tools;
        Key key = attempt < tools ? PRESS_ENTER : PRESS_BACKSPACE;
        Command command = view_interpret(&trial, world, (Input){key});
        if (command.action == intent.action && command.value == intent.value) {
            contestant->view.cursor = trial.cursor;
            contestant->view.pointing = false;
            contestant->view.tool = trial.tool;
            return;
        }
    }
}

static void give_hint(Play *play) {
    Session *session = &play->session;
    Contestant *contestant = play_contestant(play);
    if (session_is_finished(session) || match_is_rivals_turn(&contestant->match))
        return;
    session->setup.paused |= session_wants_ticks(session);
    contestant->view.hint = true;
    stakes_mark_assisted(play);
    if (session_think(session))
        point_at_hint(contestant);
}

static void open_xray(Play *play) {
    Session *session = &play->session;
    Contestant *contestant = play_contestant(play);
    const Game *game = play_game(play);
    bool shows_plan = view_inspects_autopilot(&contestant->view, game);
    if (shows_plan && !session_think(session))
        return;
    Scene scene =
        stage_scene(&contestant->match, &contestant->view, session_shows_autopilot(session));
    mode_close(&play->modes, MODE_XRAY); // frames are drawn while it records
    const char *refusal = xray_player_open(&play->xray, &scene, session->screen);
    if (refusal) {
        play_notify(play, INK_GOLD, "%s", refusal);
        return;
    }
    mode_open(&play->modes, MODE_XRAY);
    // A key pressed while it was being recorded must not move the world beneath it.
    play->order = (Order){0};
    if (shows_plan && stakes_plan_would_help(play))
        stakes_mark_assisted(play);
}

static void next_brain(Play *play) {
    Session *session = &play->session;
    const Game *game = play_game(play);
    int contestant = session->contestant_count - 1;
    const Brain **brain = &session->setup.brains[contestant];
    const Brain *first = session->setup.bot ? session->setup.bot : game->brains;
    *brain = (*brain)->program ? game->brains : (*brain)[1].name ? *brain + 1 : first;
    session->playback.is_in_step = false;
    if (play_is_race(play))
        play_start(play, &session->setup);
    else
        match_set_brain(&session->contestants[contestant].match, *brain);
    play_notify(play, INK_GOLD, "%s: %s", (*brain)->name, (*brain)->summary);
}

// The race is run again, on the same seed.
static void find_first_difference(Play *play) {
    Setup setup = play->session.setup;
    setup.paused = true;
    if (play_start(play, &setup))
        play->round.seek = (Seek){INT64_MAX, true};
}

static void save_as_named(Play *play) {
    SavePrompt *prompt = &play->save;
    if (prompt->of_level)
        prompt->error = level_save(&play_contestant(play)->match.world, prompt->path,
                                   prompt->may_replace, prompt->for_launcher);
    else if (!prompt->may_replace && access(prompt->path, F_OK) == 0)
        prompt->error = EEXIST;
    else
        prompt->error = saving_write_moment(play, prompt->path);
    if (prompt->error)
        return;
    mode_close(&play->modes, MODE_SAVE);
    play_notify(play, INK_GREEN, "Saved %s%s", prompt->for_launcher ? "to the launcher: " : "as ",
                prompt->path);
    if (prompt->of_level) {
        play->round.has_acted = false;
        library_add(&play->app->library, prompt->path, play_game(play));
    } else {
        play->session.setup.paused |= session_wants_ticks(&play->session);
        if (!timeline_is_whole(&play_contestant(play)->timeline))
            play_notify(play, INK_RED,
                        "Only the first part is saved: the game has outgrown a file.");
    }
}

void play_carry_out(Play *play, Order order) {
    Session *session = &play->session;
    bool needs_one_board = order.kind == ORDER_AUTOPILOT || order.kind == ORDER_UNDO ||
                           order.kind == ORDER_HINT || order.kind == ORDER_XRAY;
    if (needs_one_board && play_is_race(play)) {
        play_notify(play, INK_DIM, "That key is for a game of one; this is a race.");
        return;
    }
    if (play_run_forbids(play, order.kind))
        return;
    switch (order.kind) {
    case ORDER_NONE: break;
    case ORDER_FORWARD: go_forward(play, order.count); break;
    case ORDER_HINT: give_hint(play); break;
    case ORDER_XRAY: open_xray(play); break;
    case ORDER_INPUT: play_give_input(play, order); break;
    case ORDER_DRAG: play_give_drag(play, order); break;
    case ORDER_AUTOPILOT: play_set_autopilot(play, !session->setup.autopilot); break;
    case ORDER_NEXT_BRAIN: next_brain(play); break;
    case ORDER_BACK:
        session->setup.paused = true;
        note_rewind(play, session_back(session, order.count), "History goes back no further.");
        break;
    case ORDER_UNDO: undo(play); break;
    case ORDER_RESTART: play_restart(play, true); break;
    case ORDER_CLEAN_START: play_restart(play, false); break;
    case ORDER_FIRST_DIFFERENCE: find_first_difference(play); break;
    case ORDER_NEXT_LEVEL: play_start_next(play, true); break;
    case ORDER_GO_ON: play_go_on(play); break;
    case ORDER_JUMP: session_jump(session, order.tick); break;
    case ORDER_TAKE_OVER: play_file_take_over(play); break;
    case ORDER_SAVE: save_as_named(play); break;
    case ORDER_LEAVE: play_leave(play, order); break;
    }
    // Afterwards, since a frame drawn in mid-search would clear it.
    play->screen.changed |= order.kind != ORDER_NONE;
}
