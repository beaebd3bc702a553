// gridwit check: validates level files, then lets the autopilot try each.
#include <inttypes.h>

#include "cli/check.h"
#include "cli/heartbeat.h"

// A game on the largest boards may take hundreds of millions of ticks, which is a job for `sim`.
enum { USUAL_MAX_TICKS = 50000 };

static void try_level(const Level *level, const Options *options) {
    const Game *game = level->game;
    printf("%s: a valid %s level, %dx%d; ", level->id, game->name, level->size.width,
           level->size.height);
    // The verdict is of use before a long game ends. A heartbeat would draw over it, so tells it.
    if (!heartbeat_start())
        fflush(stdout);
    Match match;
    match_open(&match, level, &game->brains[game->default_brain], options->seed);
    heartbeat_run_match(&match, options->max_ticks, "valid; trying it");
    heartbeat_clear();
    const Moment *now = match.world.now;
    printf("%s, seed %" PRIu64 ": %s after %" PRId64 " tick%s, score %" PRId64 "%s\n",
           match.autopilot->name, match.seed, match_result(&match), now->tick,
           text_plural(now->tick), now->score,
           match_is_finished(&match) ? "" : " (still playing; see --max-ticks)");
    match_close(&match);
}

static int check_file(const char *path, const Options *options) {
    LevelSource source = options->source;
    source.name = path;
    Level level;
    Problems problems;
    bool valid = level_load(&level, &source, options->seed, &problems);
    fflush(stdout);
    problems_print(&problems, path, stderr);
    if (!valid)
        return problems.unreadable ? EXIT_USAGE : EXIT_INVALID;
    try_level(&level, options);
    level_free(&level);
    return EXIT_SUCCESS;
}

int run_check(const Options *options) {
    if (options->word_count == 0)
        return usage_error("check needs at least one level file");
    // The same file should always get the same verdict.
    Options steady = *options;
    steady.seed = options->given & OPTION_SEED ? options->seed : 1;
    steady.max_ticks = options->given & OPTION_MAX_TICKS ? options->max_ticks : USUAL_MAX_TICKS;
    int worst = EXIT_SUCCESS;
    for (int index = 0; index < options->word_count; index++)
        worst = max_int(worst, check_file(options->words[index], &steady));
    return worst;
}
