// What some brains make of a level over some seeds, told to its author.
#ifndef CLI_APPRAISAL_H
#define CLI_APPRAISAL_H

#include "cli/options.h"
#include "cli/solution.h"
#include "engine/post_mortem.h"

typedef struct {
    Match match;
    Solution solution;
    PostMortem post_mortem; // unless it was won
} Attempt;

typedef struct {
    const Level *level;
    const Options *options;
    const Brain *brains[MAX_BRAINS];
    int brain_count;

    int64_t wins[MAX_BRAINS];
    Attempt *best;     // the first win, or else the one that got furthest
    Supplies unneeded; // by any win
} Appraisal;

// Plays every game. `tell_first` is optional, and is called as soon as the first is over.
void appraisal_run(Appraisal *appraisal, void (*tell_first)(const Match *match));
void appraisal_close(Appraisal *appraisal);

void appraisal_print(const Appraisal *appraisal);
void appraisal_write_json(const Appraisal *appraisal, Json *json);

#endif
