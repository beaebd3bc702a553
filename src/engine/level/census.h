// A level's tiles of one kind: where they are, and whether there are too few or too many.
#ifndef ENGINE_LEVEL_CENSUS_H
#define ENGINE_LEVEL_CENSUS_H

#include "core/tile_list.h"
#include "engine/level/level.h"

// Row by row.
TileList census_list(const Level *level, char symbol, Arena *arena);

typedef struct {
    char symbol;
    const char *name; // of one: "exit"
    bool required;
    int most; // 0 for no limit
} Quota;

// Reports a missing tile at the map, and a surplus at the first tile too many. True if neither.
bool census_check(const Level *level, Quota quota, Problems *problems);

#endif
