// What a sim prints as each game ends: a line of JSON, a line of words, or nothing among many.
#ifndef CLI_SIM_BOUT_REPORT_H
#define CLI_SIM_BOUT_REPORT_H

#include "cli/sim/schedule.h"

bool bout_report_is_json(const Schedule *schedule);
void bout_report_print(const Schedule *schedule, const Bout *bout, const Match *match);

#endif
