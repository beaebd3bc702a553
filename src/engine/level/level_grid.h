// Finds the rows in a file that has no `map` line, where a row of walls would pass for a comment.
#ifndef ENGINE_LEVEL_LEVEL_GRID_H
#define ENGINE_LEVEL_LEVEL_GRID_H

#include "engine/level/level_reader.h"

// Call before reading the settings. A file with no settings is a bare grid, and gets the reader's
// `grid_line`. Rows among settings are an error, and then this is false.
bool level_find_grid(LevelReader *reader);

#endif
