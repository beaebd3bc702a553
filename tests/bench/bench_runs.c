// For each game with runs: how long a stage takes to make, and how much harder the late ones are.
// Then the time that par takes on the shipped levels. Arguments: [SEEDS [GAME]].
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/run/run_stage.h"

static const int stages[] = {1, 2, 3, 5, 8, 12, 20};

typedef struct {
    double seconds, slowest;
    double longest_freeze; // between two chances for the screen to answer a key
    double last_chance;
    int discards, won_with_first_kit, won_by_runner_up;
    int64_t ticks;
} Totals;

static bool note_chance(void *context) {
    Totals *totals = context;
    double now = clock_cpu_seconds();
    if (now - totals->last_chance > totals->longest_freeze)
        totals->longest_freeze = now - totals->last_chance;
    totals->last_chance = now;
    return true;
}

static bool wins(const LevelSource *source, uint64_t seed, const Brain *brain, Totals *clocked) {
    static Rehearsal rehearsal;
    static Problems problems;
    if (!rehearsal_open(&rehearsal, source, seed, &problems))
        return false;
    match_set_brain(&rehearsal.match, brain);
    rehearsal_play(&rehearsal, INT64_MAX, (Patience){clocked ? note_chance : NULL, clocked});
    bool has_won = match_outcome(&rehearsal.match) == OUTCOME_WON;
    rehearsal_close(&rehearsal);
    return has_won;
}

static void measure_stage(const Game *game, uint64_t seed, int stage, Totals *totals) {
    static StageMaker maker;
    maker = (StageMaker){run_fresh(game, seed), stage};
    double began = totals->last_chance = clock_cpu_seconds();
    stage_maker_work(&maker, (Patience){note_chance, totals});
    double seconds = clock_cpu_seconds() - began;
    totals->seconds += seconds;
    totals->slowest = seconds > totals->slowest ? seconds : totals->slowest;
    totals->discards += maker.drafts;
    if (maker.state == STAGE_READY) {
        Arena arena = {0};
        LevelSource source = stage_maker_source(&maker, &maker.run.kit, &arena);
        totals->ticks += maker.trial.match.world.now->tick;
        totals->won_with_first_kit += wins(&source, seed, &game->brains[game->default_brain], NULL);
        totals->won_by_runner_up += wins(&source, seed, game_runner_up(game), NULL);
        arena_free(&arena);
    }
    stage_maker_close(&maker);
}

static void measure_runs(const Game *game, int seeds) {
    printf("%s, %d seeds\nstage  mean s  most s  freeze ms  discards  ticks  first kit  %s\n",
           game->name, seeds, game_runner_up(game)->name);
    for (int index = 0; index < COUNT_OF(stages); index++) {
        Totals totals = {0};
        for (int seed = 1; seed <= seeds; seed++)
            measure_stage(game, (uint64_t)seed, stages[index], &totals);
        printf("%5d  %6.2f  %6.2f  %9.1f  %8d  %5d  %9d  %d\n", stages[index],
               totals.seconds / seeds, totals.slowest, totals.longest_freeze * 1000,
               totals.discards, (int)(totals.ticks / seeds), totals.won_with_first_kit,
               totals.won_by_runner_up);
        fflush(stdout);
    }
}

static void measure_par(const Shelf *shelf) {
    const Game *game = shelf->game;
    double total = 0, most = 0;
    const char *slowest = "";
    Totals totals = {0};
    for (int index = 0; index < shelf->level_count; index++) {
        double began = totals.last_chance = clock_cpu_seconds();
        wins(&(LevelSource){game, shelf->levels[index].name}, 1, &game->brains[game->default_brain],
             &totals);
        double seconds = clock_cpu_seconds() - began;
        total += seconds;
        slowest = seconds > most ? shelf->levels[index].name : slowest;
        most = seconds > most ? seconds : most;
    }
    printf("%s par: mean %.2f s, most %.2f s (%s), freeze %.1f ms\n\n", game->name,
           total / shelf->level_count, most, slowest, totals.longest_freeze * 1000);
    fflush(stdout);
}

int main(int count, char **words) {
    int seeds = count > 1 ? max_int(1, (int)strtol(words[1], NULL, 10)) : 10;
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        if (!shelf->game->goals || (count > 2 && strcmp(words[2], shelf->game->name) != 0))
            continue;
        if (shelf->game->run)
            measure_runs(shelf->game, seeds);
        measure_par(shelf);
    }
    return 0;
}
