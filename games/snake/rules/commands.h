// Steering. Turns wait in a queue, so that quick keys are all taken, one a move.
#ifndef SNAKE_RULES_COMMANDS_H
#define SNAKE_RULES_COMMANDS_H

#include "snake/rules/state.h"

// SNAKE_STEER's value is a Direction. SNAKE_CANCEL empties the queue.
enum { SNAKE_STEER = 1, SNAKE_CANCEL, SNAKE_GHOST };

const char *snake_apply(World *world, Command command);
// Whether steering this way would add a turn to the queue.
bool snake_can_turn(const World *world, Direction direction);

#endif
