// The shortest path if the tail is in reach after it; otherwise a long way to the tail.
#ifndef SNAKE_BRAINS_SAFE_H
#define SNAKE_BRAINS_SAFE_H

#include "snake/brains/mind.h"

Command snake_choose_safe(Mind *mind, const World *world);

#endif
