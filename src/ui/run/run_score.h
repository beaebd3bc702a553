// Runs in the score file. The best has cleared most stages, and of those has the most points.
#ifndef UI_RUN_RUN_SCORE_H
#define UI_RUN_RUN_SCORE_H

#include "engine/progress.h"
#include "engine/run/run.h"

typedef struct {
    bool exists;
    int cleared;
    int64_t points;
} BestRun;

// Call as each stage ends, so that a run that is never finished still counts.
void run_score_keep(Progress *progress, const Run *run);
// Among runs with these settings and this much help; with `of_the_day`, only those on this seed.
BestRun run_score_best(const Progress *progress, const Run *run, bool of_the_day);

#endif
