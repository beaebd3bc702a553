// A cycle cover of a grid: every tile is linked to two of its neighbours, so the links form rings.
//
// A link always joins a black tile of the chessboard to a white one, so this is bipartite matching
// in which each tile is matched twice. It grows by augmenting paths: a path that starts and ends at
// tiles that are short of a link, and goes by turns along a gap and along a link. Exchange its gaps
// and links, and each end has gained one while the tiles between have as many as before.
//
//     o   o───o   o     becomes     o───o   o───o
//
// If any cover exists, this finds one. If not, it leaves tiles out until the rest have one.
#ifndef AI_CYCLE_COVER_H
#define AI_CYCLE_COVER_H

#include "ai/bfs.h"
#include "core/budget.h"
#include "core/random.h"

typedef enum {
    COVER_BLOCK,     // a ring of 2x2 tiles is laid
    COVER_AUGMENT,   // by a path
    COVER_LEAVE_OUT, // the path's first tile, which gives up any link that it has
    COVER_FORCE,     // a closed path, whose first step is the link that was wanted
    COVER_MERGE,     // a quarter turn makes one ring of two (hamilton.h)
} CoverChange;

typedef struct {
    const Grid *grid;
    uint8_t *links;  // Directions, for each tile
    uint8_t *usable; // the Directions in which a link may yet be made or broken
    Bfs search;
    Tile *path;
    Random dice;
    Budget *budget; // once it is exhausted, tiles are left out for want of a search
    // Optional. Hears of each path whose gaps and links have been exchanged.
    void (*watch)(void *watcher, CoverChange change, const Tile *path, int count);
    void *watcher;
} CycleCover;

void cover_init(CycleCover *cover, const Grid *grid, Budget *budget, Arena *arena);
// Starts afresh, from the 2x2 blocks that fit on a lattice with a corner at `origin`. Afterwards
// every tile has two links or none.
void cover_match(CycleCover *cover, Point origin);
// Links a tile that way, keeping two links on every tile. False if no small change does it.
bool cover_force_link(CycleCover *cover, Tile tile, Direction way);
// Whether the link or gap on that side of a tile may change.
void cover_set_usable(CycleCover *cover, Tile tile, Direction way, bool usable);
// Makes a link of each gap along a path, and a gap of each link.
void cover_exchange(CycleCover *cover, CoverChange change, const Tile *path, int count);

static inline bool cover_has_link(const CycleCover *cover, Tile tile, Direction way) {
    return cover->links[tile] >> way & 1;
}

static inline bool cover_is_usable(const CycleCover *cover, Tile tile, Direction way) {
    return cover->usable[tile] >> way & 1;
}

// The tile after `tile` round its ring, going away from `before`, which may be NO_TILE.
static inline Tile cover_next(const CycleCover *cover, Tile before, Tile tile) {
    Directions links = cover->links[tile];
    Tile first = tile + cover->grid->offset[directions_take(&links)];
    return first != before ? first : tile + cover->grid->offset[directions_take(&links)];
}

#endif
