// One move: turning, crashing, eating and the end of the game.
#ifndef SNAKE_RULES_TICK_H
#define SNAKE_RULES_TICK_H

#include "snake/rules/state.h"

void snake_step(World *world);
// Whether moving this way now would end the game.
bool snake_would_crash(const Snake *snake, Direction direction);
// At a rising pace, every meal shortens the tick, until it is half as long.
int snake_tick_percent(const World *world);

#endif
