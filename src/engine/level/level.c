#include "engine/level/level.h"

#include <string.h>

#include "core/files.h"

int level_count(const Level *level, char tile) {
    int count = 0;
    for (Tile at = 0; (at = level_find(level, tile, at)) != NO_TILE; at++)
        count++;
    return count;
}

Tile level_find(const Level *level, char tile, Tile from) {
    int left = size_area(level->size) - from;
    const char *found = left > 0 ? memchr(level->tiles + from, tile, (size_t)left) : NULL;
    return found ? (Tile)(found - level->tiles) : NO_TILE;
}

Place level_place(const Level *level, Tile tile) {
    if (!level->row_places || tile == NO_TILE)
        return level->map_place;
    Point at = point_of(level->size, tile);
    Place row = level->row_places[at.y];
    return (Place){row.line, row.column + at.x};
}

const char *level_default_name(const Level *level) {
    return files_base_name(level->id);
}

void level_free(Level *level) {
    arena_free(&level->arena);
}

void level_blank(Level *level, Size size, char tile) {
    if (!level->tiles || size_area(size) != size_area(level->size))
        level->tiles = ARENA_ARRAY(&level->arena, char, size_area(size) + 1);
    level->size = size;
    memset(level->tiles, tile, (size_t)size_area(size));
}

void level_fill(Level *level, Rect area, char tile) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            level_put(level, (Point){x, y}, tile);
}

void level_put(Level *level, Point at, char tile) {
    if (size_contains(level->size, at))
        level->tiles[tile_of(level->size, at)] = tile;
}
