// The cycle, skipping ahead but never past the food or the tail, so the body stays in its order.
#ifndef SNAKE_BRAINS_SHORTCUT_H
#define SNAKE_BRAINS_SHORTCUT_H

#include "snake/brains/mind.h"

Command snake_choose_shortcut(Mind *mind, const World *world);

#endif
