// Adds up the games of a sim, and chooses and labels the tables that end it.
#ifndef CLI_SIM_SUMMARY_H
#define CLI_SIM_SUMMARY_H

#include "cli/sim/schedule.h"
#include "cli/sim/standings.h"

typedef struct {
    Schedule *schedule;
    Totals *rows; // for each entrant on each level; then for each over all the levels
} Summary;

Summary summary_open(Schedule *schedule, Arena *arena);
void summary_add(Summary *summary, const Bout *bout, const GameResult *result);
void summary_print(const Summary *summary);

#endif
