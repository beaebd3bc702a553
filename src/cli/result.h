// How one game ended, as `sim` and `check` tell it.
#ifndef CLI_RESULT_H
#define CLI_RESULT_H

#include "engine/match.h"

// "planner, seed 1: won after 9 ticks, score 4" and the remark; then the story of any forfeit.
void result_print(const Match *match, const char *remark);
// The key `result`, and those that follow it.
void result_write_json(const Match *match, Json *json);

#endif
