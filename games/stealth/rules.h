// The thief's actions, and the turn that follows each.
#ifndef STEALTH_RULES_H
#define STEALTH_RULES_H

#include "stealth/state.h"

enum {
    ACT_MOVE = 1, // `value` is one of the four straight Directions
    ACT_WAIT,
    ACT_THROW,     // at `at`
    ACT_KNOCK_OUT, // the guard at `at`
    ACT_CHANGE_GAIT,
};

enum { THROW_RANGE = 7 };

// Each of these gives NULL if the action is allowed, or else why not.
const char *stealth_check_move(const Stealth *game, Direction direction);
const char *stealth_check_throw(const Stealth *game, Point from, Point target);
const char *stealth_check_knockout(const Stealth *game, Point from, Point target);
const char *stealth_act(Stealth *game, Command command);

// The guards' part of a tick. Each senses, thinks and acts, unless the thief has taken only the
// first of two running steps.
void stealth_step(Stealth *game);
// In a look-ahead: a command, and then the tick.
const char *stealth_play(Stealth *game, Command command);
const char *stealth_audit(const Stealth *game);

bool stealth_has_all_loot(const Stealth *game);
// The keenest mood among the guards who see the thief; CALM if none does.
Mood stealth_attention(const Stealth *game);
void stealth_keep_score(Stealth *game);

#endif
