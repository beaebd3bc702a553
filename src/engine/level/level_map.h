// Reads the rows of a level file into its tiles.
#ifndef ENGINE_LEVEL_LEVEL_MAP_H
#define ENGINE_LEVEL_LEVEL_MAP_H

#include "engine/level/level_reader.h"

// The rest of the text. False if the tiles are too broken for the game to validate.
bool level_read_map(LevelReader *reader);

#endif
