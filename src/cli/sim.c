// gridwit sim: autopilot games with no terminal.
#include <inttypes.h>

#include "cli/choice.h"
#include "cli/heartbeat.h"
#include "cli/sim.h"
#include "cli/statistics.h"
#include "core/clock.h"
#include "engine/match.h"
#include "engine/observation.h"

enum { MOST_GAMES_LISTED = 20 };

typedef struct {
    int64_t outcomes[OUTCOME_DRAW + 1]; // a timeout is still OUTCOME_PLAYING
    Statistic score, ticks;
    double cpu_seconds;
} Totals;

typedef struct {
    const Options *options;
    Choice choice;
    Totals totals[MAX_BRAINS];
    int64_t games_done;
} Sim;

static void print_json_result(const Match *match) {
    const World *world = &match->world;
    Json json = json_begin_line(stdout);
    json_text(&json, "game", world->game->name);
    json_text(&json, "level", world->level->id);
    json_text(&json, "name", world->level->name);
    json_text(&json, "brain", match->autopilot->name);
    json_integer(&json, "seed", (int64_t)match->seed);
    json_text(&json, "result", match_result(match));
    json_integer(&json, "ticks", world->now->tick);
    json_integer(&json, "score", world->now->score);
    if (world->game->report)
        world->game->report(world, &json);
    json_end_line(&json);
}

static void print_result(const Sim *sim, const Match *match) {
    const World *world = &match->world;
    if (sim->options->given & (OPTION_JSON | OPTION_TRACE)) {
        heartbeat_make_way();
        print_json_result(match);
    } else if (sim->choice.brain_count == 1 && sim->options->games <= MOST_GAMES_LISTED) {
        heartbeat_make_way();
        printf("%s %s, %s, seed %" PRIu64 ": %s after %" PRId64 " tick%s, score %" PRId64 "\n",
               world->game->name, world->level->id, match->autopilot->name, match->seed,
               match_result(match), world->now->tick, text_plural(world->now->tick),
               world->now->score);
    }
}

static void run_match(const Sim *sim, Match *match) {
    const Moment *now = match->world.now;
    char doing[64];
    snprintf(doing, sizeof doing, "game %" PRId64 " of %" PRId64, sim->games_done + 1,
             sim->options->games);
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

static void play_game(Sim *sim, int brain, uint64_t seed) {
    Totals *totals = &sim->totals[brain];
    double began = clock_cpu_seconds();
    Match match;
    match_open(&match, &sim->choice.level, sim->choice.brains[brain], seed);
    run_match(sim, &match);
    totals->cpu_seconds += clock_cpu_seconds() - began;
    totals->outcomes[match.world.now->outcome]++;
    statistic_add(&totals->score, (double)match.world.now->score);
    statistic_add(&totals->ticks, (double)match.world.now->tick);
    print_result(sim, &match);
    match_close(&match);
}

static void print_table(const Sim *sim) {
    const Options *options = sim->options;
    const Level *level = &sim->choice.level;
    printf("%s %s, %" PRId64 " game%s from seed %" PRIu64 "\n", level->game->name, level->id,
           options->games, text_plural(options->games), options->seed);
    printf("%-10s %6s %5s %5s %7s %9s %7s %10s %8s %7s %8s\n", "brain", "won", "drawn", "lost",
           "timeout", "score", "sd", "ticks", "sd", "se", "CPU ms");
    for (int brain = 0; brain < sim->choice.brain_count; brain++) {
        const Totals *totals = &sim->totals[brain];
        const int64_t *outcomes = totals->outcomes;
        printf("%-10s %5.1f%% %5" PRId64 " %5" PRId64 " %7" PRId64
               " %9.1f %7.1f %10.1f %8.1f %7.1f %8.2f\n",
               sim->choice.brains[brain]->name,
               100 * (double)outcomes[OUTCOME_WON] / totals->score.count, outcomes[OUTCOME_DRAW],
               outcomes[OUTCOME_LOST], outcomes[OUTCOME_PLAYING], totals->score.mean,
               statistic_deviation(&totals->score), totals->ticks.mean,
               statistic_deviation(&totals->ticks), statistic_standard_error(&totals->ticks),
               1000 * totals->cpu_seconds / totals->score.count);
    }
    puts("Means for one game; sd is the standard deviation, se the standard error.");
}

int run_sim(const Options *options) {
    Sim sim = {options};
    if (options->games - 1 > INT64_MAX - (int64_t)options->seed)
        return usage_error("the last game's seed would pass the limit of %" PRId64, INT64_MAX);
    if (!choice_make(&sim.choice, options))
        return EXIT_USAGE;
    heartbeat_start();
    for (; sim.games_done < options->games && !ferror(stdout); sim.games_done++) {
        uint64_t seed = options->seed + (uint64_t)sim.games_done;
        if (sim.games_done > 0 && level_source_is_random(&sim.choice.source)) {
            level_free(&sim.choice.level);
            if (!choice_load_level(&sim.choice.level, &sim.choice.source, seed))
                return EXIT_USAGE;
        }
        for (int brain = 0; brain < sim.choice.brain_count; brain++)
            play_game(&sim, brain, seed);
    }
    heartbeat_clear();
    bool several = options->games > 1 || sim.choice.brain_count > 1;
    if (several && !(options->given & (OPTION_JSON | OPTION_TRACE)))
        print_table(&sim);
    level_free(&sim.choice.level);
    return EXIT_SUCCESS;
}
