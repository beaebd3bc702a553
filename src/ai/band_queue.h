// The frontier of a flow field, which gives out its cheapest tiles a band at a time.
//
// Every step costs at least COST_STRAIGHT, so tiles whose costs fall in one band of that width
// cannot improve one another, and may be settled in any order. That leaves no need for a priority
// queue: sifting the waiting tiles for the next band is enough.
#ifndef AI_BAND_QUEUE_H
#define AI_BAND_QUEUE_H

#include "ai/cost_map.h"
#include "core/tile_list.h"

typedef struct {
    // Each has a place to spare, for a write that is made without asking and then not counted.
    TileList waiting, settled;
    int popped; // of the settled tiles
    Cost band_end;
} BandQueue;

static inline bool band_queue_is_empty(const BandQueue *queue) {
    return queue->waiting.count == 0 && queue->popped == queue->settled.count;
}

// Adds the tile if it `is_new`. One that is known to be `due` in the next band needs no sifting.
static inline void band_queue_push(BandQueue *queue, Tile tile, bool is_new, bool due) {
    TileList *list = due ? &queue->settled : &queue->waiting;
    list->tiles[list->count] = tile;
    list->count += is_new;
}

// Each tile is written to both lists and counted in one, which needs no branch.
static inline TileList band_queue_pop(BandQueue *queue, const CostMap *costs) {
    TileList waiting = {queue->waiting.tiles, 0},
             band = {queue->settled.tiles + queue->popped, queue->settled.count - queue->popped};
    queue->band_end += COST_STRAIGHT;
    for (int index = 0, count = queue->waiting.count; index < count; index++) {
        Tile tile = waiting.tiles[index];
        bool due = cost_map_known(costs, tile) < queue->band_end;
        band.tiles[band.count] = waiting.tiles[waiting.count] = tile;
        band.count += due;
        waiting.count += !due;
    }
    queue->waiting = waiting;
    queue->settled.count = queue->popped += band.count;
    return band;
}

#endif
