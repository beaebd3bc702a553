#include "ui/play/rounds/play_stages.h"

#include <string.h>

#include "core/day.h"
#include "ui/play/rounds/play_start.h"
#include "ui/play/saving/saving.h"
#include "ui/run/halt.h"
#include "ui/run/run_score.h"

bool play_run_forbids(Play *play, OrderKind kind) {
    static const char *const refusals[] = {
        [ORDER_BACK] = "A run never goes back.",
        [ORDER_UNDO] = "A run never goes back.",
        [ORDER_RESTART] = "A run has no second tries. To start another, leave this one.",
        [ORDER_CLEAN_START] = "A run has no second tries. To start another, leave this one.",
        [ORDER_NEXT_LEVEL] = "In a run, the only way on is to win.",
    };
    if (!play_is_run(play) || (int)kind >= COUNT_OF(refusals) || !refusals[kind])
        return false;
    play_notify(play, INK_GOLD, "%s", refusals[kind]);
    return true;
}

void play_end_stage(Play *play) {
    Run *run = &play->session.setup.run;
    const World *world = &play_contestant(play)->match.world;
    play->round.reckoning.feat = feat_of(world);
    if (run->phase != RUN_IN_STAGE || !world_is_over(world))
        return;
    run->is_assisted |= play->round.assisted;
    run_end_stage(run, world);
    if (play_is_scored(play))
        run_score_keep(&play->app->progress, run);
    if (play->app->progress.trouble[0])
        play_notify(play, INK_RED, "%s", play->app->progress.trouble);
}

static void save_purchases(void *play) {
    saving_catch_up(play);
}

// False if the player leaves the halt instead.
static bool halt_and_start(Play *play, Run *run, const Match *ended) {
    Arena arena = {0};
    Setup next;
    bool goes_on = halt_run(play->app, run, ended, (Till){save_purchases, play}, &next, &arena);
    if (goes_on && run->phase != RUN_OVER && play_start(play, &next)) {
        play->session.setup.source.text = play->session.level.text;
        play->round.assisted |= next.run.is_assisted;
    }
    arena_free(&arena);
    play->screen.owes_answer = true;
    return goes_on;
}

// It has the settings of the run before it, if any.
bool play_start_run(Play *play) {
    const Setup *setup = &play->session.setup;
    Random random = {setup->seed};
    Run run = run_fresh(play_game(play), (uint64_t)random_below(&random, FRESH_SEEDS));
    memcpy(run.is_chosen, setup->run.is_chosen, sizeof run.is_chosen);
    memcpy(run.choices, setup->run.choices, sizeof run.choices);
    return halt_and_start(play, &run, NULL);
}

void play_leave_stage(Play *play) {
    Run *run = &play->session.setup.run;
    bool is_over = run->phase == RUN_OVER;
    if (run->phase == RUN_IN_STAGE)
        play_notify(play, INK_GOLD, "The autopilot is stuck. Tab takes the controls back.");
    else if (!halt_and_start(play, run, &play_contestant(play)->match) ||
             (is_over && !play_start_run(play)))
        play->screen.closed = true;
}
