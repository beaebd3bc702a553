// What a level file may hold, and the floor that it gives.
#ifndef SNAKE_LEVEL_FORMAT_H
#define SNAKE_LEVEL_FORMAT_H

#include "core/grid.h"
#include "engine/level/level.h"

enum { SNAKE_SETTING_LENGTH, SNAKE_SETTING_GOAL, SNAKE_SETTING_PACE, SNAKE_SETTING_GHOST };
enum { SNAKE_PACE_STEADY, SNAKE_PACE_RISING };
enum { SNAKE_WALL = '#', SNAKE_START = '@' };

// Opens the tiles that can be reached from the level's start, and returns how many there are.
int snake_survey(const Level *level, Grid *grid, Arena *arena);

#endif
