// The shortest path to the food, whatever comes after.
#ifndef SNAKE_BRAINS_BFS_H
#define SNAKE_BRAINS_BFS_H

#include "snake/brains/mind.h"

Command snake_choose_bfs(Mind *mind, const World *world);

#endif
