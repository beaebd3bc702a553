#include "engine/level/census.h"

TileList census_list(const Level *level, char symbol, Arena *arena) {
    TileList list = {ARENA_ARRAY(arena, Tile, level_count(level, symbol)), 0};
    for (Tile tile = level_find(level, symbol, 0); tile != NO_TILE;
         tile = level_find(level, symbol, tile + 1))
        list.tiles[list.count++] = tile;
    return list;
}

bool census_check(const Level *level, Quota quota, Problems *problems) {
    Tile tile = level_find(level, quota.symbol, 0);
    if (tile == NO_TILE && quota.required) {
        problems_error(problems, level->map_place, "the map has no %s; add '%c'", quota.name,
                       quota.symbol);
        return false;
    }
    for (int seen = 0; seen < quota.most && tile != NO_TILE; seen++)
        tile = level_find(level, quota.symbol, tile + 1);
    if (quota.most == 0 || tile == NO_TILE)
        return true;
    problems_error(problems, level_place(level, tile), "one %s too many; a map may have %d '%c'",
                   quota.name, quota.most, quota.symbol);
    return false;
}
