#include "ai/hamilton.h"

#include "ai/union_find.h"

enum { MOST_FRUITLESS_ROUNDS = 12 }; // of shaking, in a row

typedef struct {
    CycleCover *cover;
    Tile *ring; // a union-find forest, with a root for each ring; NO_TILE for a tile in none
    int count;
    HamiltonRing longest;
} Rings;

static void label_rings(Rings *rings) {
    const CycleCover *cover = rings->cover;
    int area = size_area(cover->grid->size);
    *rings = (Rings){rings->cover, rings->ring};
    for (Tile tile = 0; tile < area; tile++)
        rings->ring[tile] = NO_TILE;
    for (Tile root = 0; root < area; root++) {
        int size = 0;
        for (Tile before = NO_TILE, tile = root; cover->links[tile] && rings->ring[tile] == NO_TILE;
             size++) {
            Tile next = cover_next(cover, before, tile);
            rings->ring[tile] = root;
            before = tile;
            tile = next;
        }
        rings->count += size > 0;
        if (size > rings->longest.size)
            rings->longest = (HamiltonRing){root, size};
    }
    budget_spend(cover->budget, area);
}

// If a link runs `along` from the tile, and another beside it in a different ring.
static void merge_at(Rings *rings, Tile tile, Direction along, Direction across) {
    CycleCover *cover = rings->cover;
    Tile ahead = tile + cover->grid->offset[along], beside = tile + cover->grid->offset[across];
    if (cover_has_link(cover, tile, along) && cover_is_usable(cover, tile, across) &&
        cover_has_link(cover, beside, along) && cover_is_usable(cover, ahead, across) &&
        cover_is_usable(cover, tile, along) && cover_is_usable(cover, beside, along) &&
        union_find_join(rings->ring, tile, beside))
        cover_exchange(cover, COVER_MERGE,
                       (Tile[]){tile, ahead, ahead + beside - tile, beside, tile}, 5);
}

// Turns between blocks come first, as they leave the blocks whole. Rows before columns make a comb.
static void merge_neighbours(Rings *rings, Point origin) {
    Size size = rings->cover->grid->size;
    for (int y = origin.y; y < size.height; y += 2)
        for (int x = 1 - origin.x; x < size.width; x += 2)
            merge_at(rings, tile_of(size, (Point){x, y}), SOUTH, EAST);
    for (int y = 1 - origin.y; y < size.height; y += 2)
        for (int x = origin.x; x < size.width; x += 2)
            merge_at(rings, tile_of(size, (Point){x, y}), EAST, SOUTH);
    for (Tile tile = 0; tile < size_area(size); tile++) {
        merge_at(rings, tile, SOUTH, EAST);
        merge_at(rings, tile, EAST, SOUTH);
    }
}

// Forces one link, at random, from each ring but the longest to another. False if none touch.
static bool shake(Rings *rings) {
    CycleCover *cover = rings->cover;
    int area = size_area(cover->grid->size);
    Arena scratch = {0};
    struct {
        int seen;
        Tile tile;
        Direction way;
    } *borders = arena_alloc(&scratch, (size_t)area, sizeof *borders);
    for (Tile tile = 0; tile < area; tile++) {
        Tile ring = rings->ring[tile];
        for (Directions ways = ring == rings->longest.tile ? 0 : cover->usable[tile]; ways;) {
            Direction way = directions_take(&ways);
            if (ring != NO_TILE && rings->ring[tile + cover->grid->offset[way]] != ring &&
                random_below(&cover->dice, ++borders[ring].seen) == 0) {
                borders[ring].tile = tile;
                borders[ring].way = way;
            }
        }
    }
    bool touch = false;
    for (Tile ring = 0; ring < area; ring++)
        if (borders[ring].seen) {
            touch = true;
            cover_force_link(cover, borders[ring].tile, borders[ring].way);
        }
    arena_free(&scratch);
    return touch;
}

HamiltonRing hamilton_merge(CycleCover *cover, Point origin) {
    Arena scratch = {0};
    Rings rings = {cover, ARENA_ARRAY(&scratch, Tile, size_area(cover->grid->size))};
    int fewest = INT32_MAX, fruitless = 0;
    do {
        label_rings(&rings);
        merge_neighbours(&rings, origin);
        label_rings(&rings);
        fruitless = rings.count < fewest ? 0 : fruitless + 1;
        fewest = min_int(fewest, rings.count);
    } while (rings.count > 1 && fruitless < MOST_FRUITLESS_ROUNDS &&
             !budget_exhausted(cover->budget) && shake(&rings));
    arena_free(&scratch);
    return rings.longest;
}
