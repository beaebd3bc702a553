// What the thief can do.
#ifndef STEALTH_RULES_COMMANDS_H
#define STEALTH_RULES_COMMANDS_H

#include "stealth/rules/state.h"

enum {
    ACT_STEP = 1,  // `value` is one of the four straight Directions
    ACT_GAIT,      // `value` is whether to run
    ACT_THROW,     // at `at`
    ACT_KNOCK_OUT, // the guard at `at`
    ACT_SMOKE,     // at `at`, which may be his own tile
    ACT_DART,      // at the guard at `at`
};

enum { THROW_RANGE = 7 };

// How many he has left of what ACT_THROW, ACT_SMOKE or ACT_DART uses up; 0 for any other action.
int stealth_count_missiles(const Thief *thief, int action);

// Each of these gives NULL if the action is allowed, or else why not.
const char *stealth_check_move(const StealthState *game, Direction direction);
const char *stealth_check_reach(const StealthState *game, Point from, Point target);
const char *stealth_check_missile(const StealthState *game, Point from, Command command);
const char *stealth_check_throw(const StealthState *game, Point from, Point target);
const char *stealth_check_knockout(const StealthState *game, Point from, Point target);
const char *stealth_act(StealthState *game, Command command);
const char *stealth_apply(World *world, Command command);

#endif
