// The tables that end a sim: totals for each contestant, and a ranking.
#ifndef CLI_SIM_STANDINGS_H
#define CLI_SIM_STANDINGS_H

#include "cli/statistics.h"
#include "ui/play/race/contrast.h"

enum { BRIEF_CAUSE_BYTES = 160 };

typedef struct {
    Outcome outcome; // a timeout is still OUTCOME_PLAYING
    int64_t score, ticks;
    double cpu_seconds;
    int forfeiter; // a seat, if there is a cause
    char cause[BRIEF_CAUSE_BYTES];
} GameResult;

typedef struct {
    ContestantLabel label;
    int64_t outcomes[OUTCOME_DRAW + 1];
    int64_t forfeits; // which are not among the outcomes
    Statistic score, ticks;
    double cpu_seconds;
    char first_cause[BRIEF_CAUSE_BYTES];
} Totals;

GameResult game_result_of(const Match *match, double cpu_seconds);
// Counts a game for whoever had that seat.
void totals_add(Totals *totals, const GameResult *result, int seat);
// `heading` stands over the labels.
void standings_print(const Totals *standings, int count, const char *heading);
// Sorts them, best first. Between two seats only results count, since a score is the first seat's.
void standings_print_ranking(Totals *standings, int count, bool uses_scores);
// A line for each that has forfeited.
void standings_print_forfeits(const Totals *standings, int count);

#endif
