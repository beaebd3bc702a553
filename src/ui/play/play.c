#include "ui/play/play.h"

#include <errno.h>

#include "engine/record/game_reader.h"
#include "ui/play/controls/play_keys.h"
#include "ui/play/controls/play_orders.h"
#include "ui/play/picture/play_picture.h"
#include "ui/play/result/play_par.h"
#include "ui/play/result/stakes.h"
#include "ui/play/rounds/play_rounds.h"
#include "ui/play/rounds/play_seek.h"
#include "ui/play/rounds/play_start.h"
#include "ui/play/saving/saving.h"

#define REACTION_TIME (1200 * MILLISECOND)
#define SEEK_TIME (10 * MILLISECOND) // between looks at the keyboard
#define RESULT_TIME (4 * SECOND)     // before the autopilot's next game

static bool is_held(const Play *play) {
    return play->session.setup.paused || mode_holds_the_game(&play->modes);
}

static void run_clock(Play *play) {
    Session *session = &play->session;
    bool by_reflex =
        play_game(play)->pace == PACE_REFLEX && !session->setup.autopilot && !play_is_replay(play);
    if (is_held(play) || !session_wants_ticks(session)) {
        ticker_stop(&session->ticker);
        play->needs_time_to_react = is_held(play);
        return;
    }
    if (session->ticker.due == NEVER && by_reflex && play->needs_time_to_react) {
        play_notify(play, INK_GOLD | STYLE_BOLD, "Get ready: steer now, or wait a second.");
        play->notice.until = clock_now() + REACTION_TIME;
        ticker_start(&session->ticker, REACTION_TIME);
    }
    ticker_start(&session->ticker, by_reflex ? 0 : ticker_interval(&session->ticker));
    if (clock_now() >= session->ticker.due)
        play->needs_time_to_react = false;
    session_run_ticks(session);
    if (session->halt)
        play_notify(play, INK_GOLD | STYLE_BOLD, "%s", session->halt);
    session->halt = NULL;
}

// When an autopilot's game has ended, starts the next in due course. Returns when that will be.
static Microseconds move_on(Play *play) {
    if (is_held(play) || !play_moves_on_by_itself(play))
        return NEVER;
    Microseconds due = play->round.ended_at ? play->round.ended_at + RESULT_TIME : NEVER;
    if (play->app->mode == APP_DEMO) {
        Setup next;
        Layers layers = play_contestant(play)->view.layers;
        DemoCue cue = demo_direct(&play->demo, &play->session, &due, &layers, &next);
        if (cue == DEMO_NEXT_GAME)
            play_start(play, &next);
        else if (!play->layers_chosen)
            play_set_layers(play, layers);
    } else if (clock_now() >= due) {
        play_start_autopilots_next(play);
    }
    return due;
}

static Microseconds sooner(Microseconds a, Microseconds b) {
    return a < b ? a : b;
}

static Microseconds animate(Play *play) {
    const Session *session = &play->session;
    Microseconds duration =
        is_held(play) ? 0 : play_movement_time(play, ticker_interval(&session->ticker));
    return animation_run(&play->animation, &play->board, session_tick_count(session), duration,
                         &play->screen.changed);
}

// Frames drawn on the way must leave no mark, so that the same tick always opens with one picture.
static bool seek(Play *play) {
    bool has_arrived = play_seek(play, clock_now() + SEEK_TIME);
    for (int index = 0; index < play->session.contestant_count; index++) {
        Afterimage *kept = play->session.contestants[index].view.kept;
        *kept = (Afterimage){.trails = kept->trails};
    }
    return has_arrived;
}

static bool wants_thought(Play *play) {
    if (play_order_cancels_search(play->order.kind) ||
        (!is_held(play) && clock_now() < play->session.playback.rests_until))
        return false;
    return stakes_shows_plan(play) || play_game(play)->sandbox ||
           match_is_rivals_turn(&play_contestant(play)->match);
}

// A replay's end is nobody's result.
static void notice_the_end(Play *play) {
    if (!play_is_replay(play))
        play_notice_the_end(play);
}

static Microseconds work(void *self) {
    Play *play = self;
    Session *session = &play->session;
    Order order = play->order;
    play->order = (Order){0};
    if (order.kind != ORDER_NONE) // the player will not wait
        play->round.seek = (Seek){0};
    play_carry_out(play, order);
    if (play->screen.closed || play->order.kind != ORDER_NONE)
        return 0;
    if (play->round.seek.tick > 0 && !seek(play))
        return 0;

    stakes_notice_plan(play);
    run_clock(play);
    if (play_is_race(play))
        chart_record(&play->chart, session);
    notice_the_end(play);
    Microseconds due = move_on(play);
    due = sooner(due, animate(play));
    if (wants_thought(play)) {
        saving_run(play); // the search may be long
        session_think(session);
    }
    notice_the_end(play); // a bot may have forfeited
    due = sooner(due, saving_run(play));
    if (play->order.kind != ORDER_NONE)
        return 0;
    if (mode_is_open(&play->modes, MODE_XRAY))
        return sooner(due, xray_player_run(&play->xray, &play->screen.changed));
    due = sooner(due, session_wants_ticks(session) ? session->ticker.due : NEVER);
    return play_work_out_par(play, due);
}

// Takes over the slot, which is that of the saved game that the setup resumes, if it does.
static bool run_screen(App *app, Setup *setup, SaveSlot slot, Problems *problems) {
    Arena arena = {0};
    Play *play = ARENA_NEW(&arena, Play);
    play->app = app;
    play->saving.slot = slot;
    play->screen = (Screen){play, play_draw, play_take, work};
    play->session.screen = &play->screen;
    if (app->mode == APP_DEMO)
        demo_open(&play->demo, setup);

    bool started = play_start_first(play, setup, problems);
    if (started) {
        screen_run(&play->screen, app->terminal);
        saving_close(play);
        *setup = play->session.setup;
        setup->opening = (Opening){0};
    }
    save_slot_release(&play->saving.slot);
    play_finish_rounds(play);
    xray_player_close(&play->xray);
    session_close(&play->session);
    arena_free(&arena);
    return started;
}

bool play_run(App *app, Setup *setup, Problems *problems) {
    return run_screen(app, setup, (SaveSlot){0}, problems);
}

static bool run_file(App *app, const char *path, SaveSlot slot, bool resumes, Problems *problems) {
    GameFile file;
    if (!game_read(&file, path, problems)) {
        save_slot_release(&slot);
        return false;
    }
    Setup setup = {.opening = {.file = &file, .resumes = resumes}};
    bool started = run_screen(app, &setup, slot, problems);
    game_file_free(&file);
    return started;
}

// On a disk that cannot be written there is no lock to be had, and the game opens without one.
bool play_continue(App *app, const Save *save, Problems *problems) {
    SaveSlot slot = {0};
    if (save_slot_claim(&slot, save->path) != EWOULDBLOCK)
        return run_file(app, save->path, slot, true, problems);
    *problems = (Problems){0};
    problems_error(problems, (Place){0}, "that game is being played in another window");
    return false;
}

bool play_watch(App *app, const char *path, Problems *problems) {
    return run_file(app, path, (SaveSlot){0}, false, problems);
}
