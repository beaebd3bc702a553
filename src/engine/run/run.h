// A run: one generated stage after another, ever harder, until the player loses.
#ifndef ENGINE_RUN_RUN_H
#define ENGINE_RUN_RUN_H

#include "engine/level/level_source.h"
#include "engine/run_rules.h"
#include "engine/world.h"

typedef enum {
    RUN_IN_STAGE,
    RUN_BETWEEN, // the stage is won, and the shop is open
    RUN_OVER,
} RunPhase;

// It holds no memory of its own, so it may be copied. Zeroed, there is no run.
typedef struct {
    const Game *game;
    uint64_t seed;
    bool is_daily, is_assisted;
    RunPhase phase;
    int stage;     // from 1: the one being played, or the one that has just ended
    int64_t score; // of the stages that have ended
    Kit kit;
    // The settings that the player gave, which hold for every stage.
    bool is_chosen[LEVEL_MAX_SETTINGS];
    int choices[LEVEL_MAX_SETTINGS];
} Run;

// At its first stage, with no settings. The game must have runs.
Run run_fresh(const Game *game, uint64_t seed);
// Of the source's game, with its settings. False if the game has no runs or a setting is refused.
bool run_begin(Run *run, const LevelSource *source, uint64_t seed, Problems *problems);
// Takes a setting for the whole run, as the command line would give it.
bool run_choose(Run *run, Word key, Word value, Problems *problems);
// As a level file would have it.
Text run_print_choice(const Run *run, int setting);

// Takes in the result of the stage, once.
void run_end_stage(Run *run, const World *world);
int run_count_cleared(const Run *run);
// NULL if the ware can be bought now; otherwise why not.
const char *run_refuse_ware(const Run *run, const Ware *ware);
// The ware must be one that can be bought.
void run_buy(Run *run, const Ware *ware);
void run_enter_next_stage(Run *run);

// What the score file calls a run like this, in place of a level: "run", or with `of_the_day`
// "run 2027-01-04"; then any settings.
Text run_score_key(const Run *run, bool of_the_day);

#endif
