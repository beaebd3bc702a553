// Going round a Hamiltonian cycle, and getting any body on to one.
#ifndef SNAKE_BRAINS_CYCLE_CYCLE_H
#define SNAKE_BRAINS_CYCLE_CYCLE_H

#include "snake/brains/mind.h"

Command snake_choose_cycle(Mind *mind, const World *world);
SnakeRule snake_think_on_cycle(SnakeMind *mind, SnakeShortcut *shortcut);

#endif
