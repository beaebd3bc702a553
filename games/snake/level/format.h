// What a level file may hold, and the floor that it gives.
#ifndef SNAKE_LEVEL_FORMAT_H
#define SNAKE_LEVEL_FORMAT_H

#include "core/grid.h"
#include "engine/level/level.h"

enum { SNAKE_SETTING_LENGTH, SNAKE_SETTING_GOAL };
enum { SNAKE_WALL = '#', SNAKE_START = '@' };

// Opens the tiles that can be reached from the level's start, and returns how many there are.
int snake_survey(const Level *level, Grid *grid, Arena *arena);

#endif
