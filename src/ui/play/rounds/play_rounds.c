#include "ui/play/rounds/play_rounds.h"

#include <string.h>

#include "core/day.h"
#include "ui/play/result/finale.h"
#include "ui/play/result/play_par.h"
#include "ui/play/result/play_result.h"
#include "ui/play/rounds/play_stages.h"
#include "ui/play/rounds/play_start.h"

static bool is_launchers_choice(const Game *game, const char *key) {
    const Setting *choice = library_main_choice(game);
    return choice && strcmp(choice->key, key) == 0;
}

// Settings such as a size or a goal were meant for one level; a choice such as difficulty is not,
// nor is what a race compares.
static void keep_only_choices(LevelSource *source, const Contrast *contrast) {
    int kept = 0;
    for (int index = 0; index < source->override_count; index++)
        if (contrast->in_setting[index] || source->overrides[index].guest ||
            is_launchers_choice(source->game, source->overrides[index].key))
            source->overrides[kept++] = source->overrides[index];
    source->override_count = kept;
}

static int index_in_library(const Play *play) {
    const LevelSource *source = &play->session.setup.source;
    const Library *library = &play->app->library;
    int index = library_index(library, source->game, play->session.level.id);
    return index < 0 && source->name ? library_index(library, source->game, source->name) : index;
}

// The seed after a day's would be tomorrow's game.
static void take_next_seed(Setup *setup) {
    if (app_is_a_day(setup)) {
        setup->seed %= FRESH_SEEDS;
        setup->seed_is_fixed = false;
    }
    setup->seed = (setup->seed + 1) & INT64_MAX;
}

void play_start_next(Play *play, bool next_level) {
    Setup setup = play->session.setup;
    take_next_seed(&setup);
    setup.paused = false;
    const Contrast *contrast = &play->session.contrast;
    if (!next_level || level_source_is_random(&setup.source) || contrast->in_level) {
        play_start(play, &setup);
        return;
    }
    keep_only_choices(&setup.source, contrast);
    keep_only_choices(&setup.rival_source, contrast);
    setup.source.text = setup.rival_source.text = NULL;
    // A broken level is passed over; "random", which comes last, always loads.
    int index = index_in_library(play);
    do
        setup.source.name = setup.rival_source.name =
            library_level(&play->app->library, setup.source.game, ++index);
    while (setup.source.name && !play_start(play, &setup));
}

void play_start_autopilots_next(Play *play) {
    const Setup *setup = &play->session.setup;
    bool won = match_outcome(&play_contestant(play)->match) == OUTCOME_WON;
    LevelSource general = setup->source;
    keep_only_choices(&general, &play->session.contrast);
    bool is_as_offered =
        index_in_library(play) >= 0 && general.override_count == setup->source.override_count;
    play_start_next(play, won && is_as_offered);
    play->round.ended_at = play->round.ended_at ? clock_now() : 0; // if refused, try later
}

// The first ending of a game counts in the tally, and teaches a brain that learns.
static void count_once(Play *play) {
    Contestant *contestant = play_contestant(play);
    Outcome outcome = match_outcome(&contestant->match);
    if (play->round.is_counted)
        return;
    play->round.is_counted = true;
    contestant->view.tally.won += outcome == OUTCOME_WON;
    contestant->view.tally.drawn += outcome == OUTCOME_DRAW;
    contestant->view.tally.lost += outcome == OUTCOME_LOST;
    learning_finish(&play->learning, &contestant->match, play->session.setup.autopilot);
    if (play->learning.trouble[0])
        play_notify(play, INK_RED, "%s", play->learning.trouble);
}

void play_notice_the_end(Play *play) {
    Round *round = &play->round;
    bool finished = session_is_finished(&play->session);
    if (finished == (round->ended_at != 0))
        return;
    round->ended_at = finished ? clock_now() : 0;
    round->reckoning = (Reckoning){0};
    play->screen.changed = true;
    mode_close(&play->modes, MODE_RESULT);
    if (!finished || play_game(play)->sandbox)
        return;
    for (int index = 0; index < play->session.contestant_count; index++)
        match_dismiss_bots(&play->session.contestants[index].match);
    if (play_is_race(play))
        return;
    mode_open_beneath(&play->modes, MODE_RESULT);
    count_once(play);
    if (play_is_run(play))
        play_end_stage(play);
    else
        play_reckon(play);
}

static void edit_a_copy(Play *play) {
    char path[PATH_MAX], trouble[sizeof play->notice.text];
    if (!play->app->edit_level(play->app, &play->session.setup, path, trouble, sizeof trouble))
        play_notify(play, INK_RED, "%s", trouble);
}

static void start_named(Play *play, const char *name, bool is_daily) {
    Setup setup = play->session.setup;
    keep_only_choices(&setup.source, &play->session.contrast);
    setup.source.name = name;
    setup.source.text = NULL;
    setup.paused = false;
    take_next_seed(&setup);
    if (is_daily) {
        setup.seed = day_today();
        setup.seed_is_fixed = true;
    }
    play_start(play, &setup);
}

static void celebrate(Play *play) {
    const char *unfinished;
    play_settle_par(play);
    switch (finale_run(play->app, play_game(play), &unfinished)) {
    case FINALE_LEAVE: play->screen.closed = true; break;
    case FINALE_MEDALS: start_named(play, unfinished, false); break;
    case FINALE_RUN: play_start_run(play); break;
    case FINALE_DAILY: start_named(play, RANDOM_LEVEL, true); break;
    case FINALE_RANDOM: start_named(play, RANDOM_LEVEL, false); break;
    case FINALE_EDITOR: edit_a_copy(play); break;
    }
    play->screen.owes_answer = true;
}

void play_go_on(Play *play) {
    if (play_is_run(play))
        play_leave_stage(play);
    else if (finale_is_due(play))
        celebrate(play);
    else if (play_has_earned_next(play))
        play_start_next(play, true);
    else
        play_restart(play, true);
}

void play_finish_rounds(Play *play) {
    play_settle_par(play);
    par_queue_close(&play->pars);
    learning_close(&play->learning);
}
