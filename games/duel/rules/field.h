// The arena as both players see it, and how one move of each changes it. The game is played on one
// field, and a brain looks ahead on a copy.
#ifndef DUEL_RULES_FIELD_H
#define DUEL_RULES_FIELD_H

#include "core/grid.h"
#include "core/tile_set.h"
#include "engine/world.h"

enum {
    DUEL_MOST_FOOD = 3,
    DUEL_FIRST_LENGTH = 3,
    DUEL_MEAL_GROWTH = 3,
    DUEL_GROWTH_PERIOD = 5, // snakes also grow by one in so many moves, so that every game ends
};

typedef struct {
    Tile head;
    int32_t heading;
    int32_t moves;   // its head's index in its trail
    int32_t tail;    // the index of the oldest tile that it still covers
    int32_t length;  // to which it grows
    int32_t crashed; // into the tile ahead of it
} DuelRider;

typedef struct {
    DuelRider riders[MOST_SEATS];
    Tile food[DUEL_MOST_FOOD]; // NO_TILE where there is none
    int32_t round;
} DuelPosition;

typedef struct {
    const Grid *grid; // the walls
    bool has_snakes;
    DuelPosition *position;
    TileSet *open;            // neither wall nor trail
    Tile *trails[MOST_SEATS]; // every tile that each has been on, from its start
} DuelField;

void duel_field_init(DuelField *field, const Grid *grid, bool has_snakes, Arena *arena);
void duel_field_copy(DuelField *to, const DuelField *from);
// Both move at once. Food that is eaten is not replaced.
void duel_field_advance(DuelField *field, const Direction ways[MOST_SEATS]);
// One light cycle takes an open way, as it may in thought once the other cannot matter.
void duel_field_ride_alone(DuelField *field, int seat, Direction way);
// Takes back any number of rounds.
void duel_field_retreat(DuelField *field, const DuelPosition *before);
// The ways in which a rider meets no wall or trail. It may still meet the other head.
Directions duel_field_ways(const DuelField *field, int seat);
Outcome duel_field_outcome(const DuelField *field, int seat);

static inline DuelRider *duel_rider(const DuelField *field, int seat) {
    return &field->position->riders[seat];
}

static inline Tile duel_tile_ahead(const DuelField *field, int seat, Direction way) {
    return duel_rider(field, seat)->head + field->grid->offset[way];
}

// The ways from a tile that lead into a set.
static inline Directions duel_ways_into(const DuelField *field, Tile tile, const TileSet *set) {
    Directions ways = 0;
    for (Directions left = grid_moves(field->grid, tile, FOUR_WAYS); left;) {
        Direction way = directions_take(&left);
        ways |= (Directions)tile_set_has(set, tile + field->grid->offset[way]) << way;
    }
    return ways;
}

#endif
