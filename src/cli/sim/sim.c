// gridwit sim: autopilot games with no terminal, for every level, seed, variant and brain.
#include "cli/sim/sim.h"

#include <inttypes.h>

#include "cli/heartbeat.h"
#include "cli/jobs.h"
#include "cli/recording.h"
#include "cli/sim/bout_report.h"
#include "cli/sim/summary.h"
#include "core/clock.h"
#include "engine/lore.h"
#include "engine/observation.h"

typedef struct {
    const Options *options;
    Schedule schedule;
    Summary summary;
    Learning *learnings; // for each pairing on each level, if the game has a brain that learns
} Sim;

typedef struct {
    int64_t task;
    bool was_played; // or else its level was refused
    GameResult result;
    Recorded recorded;
} Report;

static void run_match(const Sim *sim, Match *match, const char *doing) {
    const Moment *now = match->world.now;
    if (!(sim->options->given & OPTION_TRACE)) {
        heartbeat_run_match(match, sim->options->max_ticks, doing);
        return;
    }
    for (int64_t traced = -1; now->tick > traced && !ferror(stdout);) {
        heartbeat_make_way();
        observation_write(&match->world, 0, match->minds[0].refusal, NULL, stdout);
        traced = now->tick;
        if (traced < sim->options->max_ticks)
            heartbeat_run_match(match, traced + 1, doing);
    }
}

static void play_match(Sim *sim, Bout bout, Match *match, Report *report, const char *doing) {
    double began = clock_cpu_seconds();
    if (sim->learnings)
        learning_begin(&sim->learnings[bout.pairing], match);
    run_match(sim, match, doing);
    if (sim->learnings)
        learning_finish(&sim->learnings[bout.pairing], match, true);
    report->result = game_result_of(match, clock_cpu_seconds() - began);
    char path[PATH_MAX];
    if (match->timeline) {
        recording_name(path, sim->options->record, match,
                       schedule_count_pairings(&sim->schedule) > 1 ? bout.pairing + 1 : 0);
        report->recorded = recording_save(match, bout.source, path);
        bout.record = report->recorded.error ? NULL : path;
    }
    bout_report_print(&sim->schedule, &bout, match);
}

static void play_game(Jobs *jobs, int64_t task) {
    Sim *sim = jobs->context;
    Bout bout = schedule_bout(&sim->schedule, task);
    const Level *level = schedule_find_level(&sim->schedule, &bout);
    Report report = {task, level != NULL};
    if (level) {
        Match match;
        Timeline timeline = {0};
        match_open(&match, level, bout.brain, bout.seed);
        match.guest = bout.guest;
        if (sim->options->record)
            timeline_open(match.timeline = &timeline, &match.world);
        play_match(sim, bout, &match, &report,
                   text_of("game %" PRId64 " of %" PRId64, task + 1, jobs->count).text);
        timeline_close(&timeline);
        match_close(&match);
    }
    jobs_report(jobs, &report);
}

static bool take_report(void *context, const void *received) {
    Sim *sim = context;
    const Report *report = received;
    Bout bout = schedule_bout(&sim->schedule, report->task);
    if (!report->was_played) { // loading it here says why
        Level level;
        heartbeat_clear();
        choice_load_level(&level, bout.source, bout.seed);
        level_free(&level);
        return false;
    }
    summary_add(&sim->summary, &bout, &report->result);
    return recording_report(report->recorded, sim->options->record);
}

static int play_games(Sim *sim, Arena *arena) {
    const Options *options = sim->options;
    int64_t pairings = schedule_count_pairings(&sim->schedule);
    if (options->games > INT64_MAX / pairings)
        return usage_error("that would pass the limit of %" PRId64 " games", INT64_MAX);
    if (options->record && !recording_prepare_folder(options->record))
        return EXIT_USAGE;
    sim->summary = summary_open(&sim->schedule, arena);
    if (schedule_has_learner(&sim->schedule))
        sim->learnings = ARENA_ARRAY(arena, Learning, pairings);
    heartbeat_start();
    Jobs jobs = {options->games * pairings, "game", play_game, take_report, sizeof(Report), sim};
    bool is_done = jobs_run(&jobs, sim->learnings ? 1 : (int)options->jobs);
    if (is_done && jobs.count > 1 && !bout_report_is_json(&sim->schedule))
        summary_print(&sim->summary);
    for (int64_t pairing = 0; sim->learnings && pairing < pairings; pairing++)
        learning_close(&sim->learnings[pairing]);
    return is_done ? EXIT_SUCCESS : EXIT_USAGE;
}

int run_sim(const Options *options) {
    if (!options_have_seeds_enough(options))
        return EXIT_USAGE;
    Choice choice;
    int status = EXIT_USAGE;
    if (choice_make(&choice, options, INT32_MAX)) {
        Sim sim = {options, schedule_open(&choice, options)};
        status = play_games(&sim, &choice.arena);
        schedule_close(&sim.schedule);
    }
    choice_free(&choice);
    return status;
}
