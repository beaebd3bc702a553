// The cheapest known cost of each tile, forgotten in constant time between searches.
//
// A tile holds a mark: its cost plus a base. Each search lowers the base by more than any route can
// cost, so old marks look dearer than every new one, and "is this tile new, or is this way to it
// better?" is a single comparison.
#ifndef AI_COST_MAP_H
#define AI_COST_MAP_H

#include "core/grid.h"

// 3363 / 2378 is √2 closely enough that no two different lengths on a real map swap places.
typedef int64_t Cost;
enum { COST_STRAIGHT = 2378, COST_DIAGONAL = 3363 };
#define COST_UNREACHED INT64_MAX
// More than a million diagonal steps through the heaviest terrain.
#define COST_LIMIT (INT64_C(1) << 36)

typedef struct {
    Size size;
    Cost *marks; // with a margin at each end, so that any neighbour of a tile can be read
    Cost base;
} CostMap;

void cost_map_init(CostMap *map, Size size, Arena *arena);
void cost_map_forget(CostMap *map);
// The same, by one sweep, which brings the map into the cache for a search that will visit it all.
void cost_map_wipe(CostMap *map);

static inline Cost cost_of_step(Direction direction) {
    return direction_is_diagonal(direction) ? COST_DIAGONAL : COST_STRAIGHT;
}

// Of walking a route, in which each tile is a neighbour of the last.
Cost cost_of_route(const Grid *grid, const Tile *route, int count);

// In straight steps, for people.
static inline double cost_in_steps(Cost cost) {
    return (double)cost / COST_STRAIGHT;
}

static inline int cost_in_whole_steps(Cost cost) {
    return (int)((cost + COST_STRAIGHT / 2) / COST_STRAIGHT);
}

static inline int cost_in_tenths(Cost cost) {
    return cost_in_whole_steps(10 * cost);
}

// For a tile that is known to have been reached.
static inline Cost cost_map_known(const CostMap *map, Tile tile) {
    return map->marks[tile] - map->base;
}

static inline bool cost_map_has(const CostMap *map, Tile tile) {
    return cost_map_known(map, tile) < COST_LIMIT;
}

static inline Cost cost_map_get(const CostMap *map, Tile tile) {
    return cost_map_has(map, tile) ? cost_map_known(map, tile) : COST_UNREACHED;
}

static inline bool cost_map_is_dearer(const CostMap *map, Tile tile, Cost cost) {
    return map->marks[tile] > map->base + cost;
}

static inline void cost_map_set(CostMap *map, Tile tile, Cost cost) {
    map->marks[tile] = map->base + cost;
}

// A large board outgrows the cache, so ask early for a tile, which may be just off the board.
static ALWAYS_INLINE void cost_map_prefetch(const CostMap *map, const Grid *grid, Tile tile) {
    __builtin_prefetch(&map->marks[tile]);
    __builtin_prefetch(&grid->moves[clamp_int(tile, 0, size_area(map->size))]);
}

// A bit for each direction in which a step from `tile`, at this weight, would beat the known cost.
// Asking about all eight at once is quicker than eight branches that cannot be predicted.
static inline Directions cost_map_dearer_neighbours(const CostMap *map, Tile tile, int weight) {
    const Cost *here = &map->marks[tile], *above = here - map->size.width,
               *below = here + map->size.width;
    Cost straight = *here + weight * COST_STRAIGHT, diagonal = *here + weight * COST_DIAGONAL;
    const Cost losses[] = {
        [NORTH] = straight - above[0],       [EAST] = straight - here[1],
        [SOUTH] = straight - below[0],       [WEST] = straight - here[-1],
        [NORTH_EAST] = diagonal - above[1],  [SOUTH_EAST] = diagonal - below[1],
        [SOUTH_WEST] = diagonal - below[-1], [NORTH_WEST] = diagonal - above[-1]};
    uint64_t dearer = 0;
#pragma GCC unroll 8
    for (int direction = NORTH_WEST; direction >= NORTH; direction--)
        dearer = 2 * dearer + ((uint64_t)losses[direction] >> 63); // the sign
    return (Directions)dearer;
}

#endif
