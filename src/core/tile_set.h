// A bit for each tile of a small board, so that a search can work on 64 tiles at a time.
#ifndef CORE_TILE_SET_H
#define CORE_TILE_SET_H

#include "core/point.h"

enum { TILE_SET_WORDS = 64 };

// Empty when zeroed.
typedef struct {
    uint64_t words[TILE_SET_WORDS];
} TileSet;

static inline bool tile_set_has(const TileSet *set, Tile tile) {
    return set->words[tile >> 6] >> (tile & 63) & 1;
}

static inline void tile_set_add(TileSet *set, Tile tile) {
    set->words[tile >> 6] |= (uint64_t)1 << (tile & 63);
}

static inline void tile_set_remove(TileSet *set, Tile tile) {
    set->words[tile >> 6] &= ~((uint64_t)1 << (tile & 63));
}

#endif
