// gridwit check: validates level files, then lets the autopilot try each.
#include <inttypes.h>

#include "cli/check.h"
#include "cli/heartbeat.h"
#include "cli/jobs.h"
#include "cli/result.h"
#include "cli/roster.h"

// A game on the largest boards may take hundreds of millions of ticks, which is a job for `sim`.
enum { USUAL_MAX_TICKS = 50000 };

typedef struct {
    Options options;
    bool has_heartbeat;
    Roster roster;
    int worst; // exit status
} Check;

// What reading a file found.
typedef struct {
    const char *path;
    bool is_valid;
    Problems problems;
} Reading;

static void try_level(const Level *level, const Brain *brain, const Check *check) {
    const Options *options = &check->options;
    const Game *game = level->game;
    printf("%s: a valid %s level, %dx%d; ", level->id, game->name, level->size.width,
           level->size.height);
    // The verdict is of use before a long game ends. A heartbeat would draw over it, so tells it.
    if (!check->has_heartbeat)
        fflush(stdout);
    Match match;
    match_open(&match, level, brain, options->seed);
    match.guest = level_source_guest(&options->source);
    heartbeat_run_match(&match, options->max_ticks, "valid; trying it");
    heartbeat_clear();
    result_print(&match, match_is_finished(&match) ? "" : " (still playing; see --max-ticks)");
    match_close(&match);
}

static void check_file(Jobs *jobs, int64_t index) {
    Check *check = jobs->context;
    LevelSource source = check->options.source;
    Reading reading = {check->options.words[index]};
    source.name = reading.path;
    Level level;
    reading.is_valid = level_load(&level, &source, check->options.seed, &reading.problems);
    if (reading.problems.errors + reading.problems.warnings > 0)
        jobs_report(jobs, &reading);
    if (!reading.is_valid)
        return;
    const Game *game = level.game;
    const char *name = check->options.brains[0];
    const Brain *brain =
        roster_find(&check->roster, game, name ? name : game->brains[game->default_brain].name);
    if (brain && roster_admits(game, &source))
        try_level(&level, brain, check);
    level_free(&level);
}

static bool take_reading(void *context, const void *report) {
    Check *check = context;
    const Reading *reading = report;
    heartbeat_clear();
    fflush(stdout);
    problems_print(&reading->problems, reading->path, stderr);
    if (!reading->is_valid)
        check->worst =
            max_int(check->worst, reading->problems.unreadable ? EXIT_USAGE : EXIT_INVALID);
    return true;
}

int run_check(const Options *options) {
    if (options->word_count == 0)
        return usage_error("check needs at least one level file");
    // The same file should always get the same verdict.
    Check check = {*options, heartbeat_start()};
    check.options.seed = options->given & OPTION_SEED ? options->seed : 1;
    check.options.max_ticks =
        options->given & OPTION_MAX_TICKS ? options->max_ticks : USUAL_MAX_TICKS;
    Jobs jobs = {options->word_count, "file", check_file, take_reading, sizeof(Reading), &check};
    bool is_open = roster_open(&check.roster, options);
    roster_invite(&check.roster, &check.options.source);
    bool is_done = is_open && jobs_run(&jobs, (int)options->jobs);
    roster_close(&check.roster);
    return is_done ? check.worst : EXIT_USAGE;
}
