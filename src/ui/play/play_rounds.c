#include "ui/play/play_rounds.h"

#include <string.h>

#include "ui/play/play_start.h"

static bool is_launchers_choice(const Game *game, const char *key) {
    for (const Setting *setting = game->settings; setting->key; setting++)
        if (setting->in_launcher && strcmp(setting->key, key) == 0)
            return true;
    return false;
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

void play_start_next(Play *play, bool next_level) {
    Setup setup = play->session.setup;
    setup.seed = (setup.seed + 1) & INT64_MAX;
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

static void record_result(Play *play) {
    const Moment *now = play_contestant(play)->match.world.now;
    Progress *progress = &play->app->progress;
    Round *round = &play->round;
    char key[PATH_MAX];
    Record record = app_record_for(&play->session, round->assisted, key);
    record.won = now->outcome == OUTCOME_WON;
    record.score = now->score;
    const Record *best = progress_best(progress, record);
    round->reckoning.had_best = best != NULL;
    round->reckoning.best = (Feat){.score = best ? best->score : 0};
    progress_record(progress, record);
    if (progress->trouble[0])
        play_notify(play, INK_RED, "%s", progress->trouble);
}

void play_notice_the_end(Play *play) {
    Round *round = &play->round;
    bool finished = session_is_finished(&play->session);
    if (finished == (round->ended_at != 0))
        return;
    round->ended_at = finished ? clock_now() : 0;
    play->screen.changed = true;
    mode_close(&play->modes, MODE_RESULT);
    if (!finished || play_game(play)->sandbox)
        return;
    for (int index = 0; index < play->session.contestant_count; index++)
        match_dismiss_bots(&play->session.contestants[index].match);
    if (play_is_race(play))
        return;
    mode_open_beneath(&play->modes, MODE_RESULT);
    const Match *match = &play_contestant(play)->match;
    Outcome outcome = match_outcome(match);
    Tally *tally = &play_contestant(play)->view.tally;
    if (!round->reckoning.is_counted) {
        tally->won += outcome == OUTCOME_WON;
        tally->drawn += outcome == OUTCOME_DRAW;
        tally->lost += outcome == OUTCOME_LOST;
    }
    round->reckoning.is_counted = true;
    bool is_fair = !match->guest && !match_forfeiter(match); // a guest may be told to lose
    if (play->app->mode != APP_DEMO && play->app->terminal && !play->session.setup.is_unscored &&
        is_fair)
        record_result(play);
}

void play_go_on(Play *play) {
    play->order = (Order){play_has_earned_next(play) ? ORDER_NEXT_LEVEL : ORDER_RESTART, 1};
}

bool play_run_forbids(Play *play, OrderKind kind) {
    (void)play;
    (void)kind;
    return false;
}

Medals play_held_medals(const Play *play) {
    (void)play;
    return 0;
}

Microseconds play_work_out_par(Play *play, Microseconds due) {
    (void)play;
    return due;
}

void play_finish_rounds(Play *play) {
    (void)play;
}
