// The table that ends a sim: a row of totals for each contestant.
#ifndef CLI_STANDINGS_H
#define CLI_STANDINGS_H

#include "cli/statistics.h"
#include "ui/contrast.h"

typedef struct {
    Outcome outcome; // a timeout is still OUTCOME_PLAYING
    int64_t score, ticks;
    double cpu_seconds;
} GameResult;

typedef struct {
    ContestantLabel label;
    int64_t outcomes[OUTCOME_DRAW + 1];
    Statistic score, ticks;
    double cpu_seconds;
} Standing;

void standing_add(Standing *standing, const GameResult *result);
// `heading` stands over the labels.
void standings_print(const Standing *standings, int count, const char *heading);

#endif
