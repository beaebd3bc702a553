// Some tiles, in order. Empty when zeroed.
#ifndef CORE_TILE_LIST_H
#define CORE_TILE_LIST_H

#include "core/arena.h"
#include "core/point.h"

typedef struct {
    Tile *tiles;
    int count;
} TileList;

// For a list that began empty and has only ever grown this way.
static inline void tile_list_add(TileList *list, Tile tile, Arena *arena) {
    list->tiles = arena_grow(arena, list->tiles, list->count, sizeof(Tile));
    list->tiles[list->count++] = tile;
}

// The index of a tile, or -1.
static inline int tile_list_find(TileList list, Tile tile) {
    for (int index = 0; index < list.count; index++)
        if (list.tiles[index] == tile)
            return index;
    return -1;
}

static inline bool tile_list_has(TileList list, Tile tile) {
    return tile_list_find(list, tile) >= 0;
}

#endif
