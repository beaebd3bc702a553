#include "duel/rules/field.h"

#include <string.h>

void duel_field_init(DuelField *field, const Grid *grid, bool has_snakes, Arena *arena) {
    int most_moves = size_area(grid->size) * (has_snakes ? DUEL_GROWTH_PERIOD : 1);
    *field = (DuelField){grid, has_snakes};
    field->position = ARENA_NEW(arena, DuelPosition);
    field->open = ARENA_NEW(arena, TileSet);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        field->trails[seat] = ARENA_ARRAY(arena, Tile, most_moves);
}

void duel_field_copy(DuelField *to, const DuelField *from) {
    *to->position = *from->position;
    *to->open = *from->open;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        memcpy(to->trails[seat], from->trails[seat],
               (size_t)(duel_rider(from, seat)->moves + 1) * sizeof(Tile));
}

// The tile that a snake's tail leaves in the coming round, or NO_TILE.
static Tile tile_being_left(const DuelField *field, int seat) {
    const DuelRider *rider = duel_rider(field, seat);
    return rider->moves - rider->tail + 1 == rider->length ? field->trails[seat][rider->tail]
                                                           : NO_TILE;
}

static bool is_clear(const DuelField *field, int seat, Direction way) {
    Tile tile = duel_tile_ahead(field, seat, way);
    return grid_can_step(field->grid, duel_rider(field, seat)->head, way) &&
           (tile_set_has(field->open, tile) ||
            (field->has_snakes &&
             (tile == tile_being_left(field, 0) || tile == tile_being_left(field, 1))));
}

Directions duel_field_ways(const DuelField *field, int seat) {
    if (!field->has_snakes)
        return duel_ways_into(field, duel_rider(field, seat)->head, field->open);
    Directions ways = 0;
    for (Direction way = NORTH; way <= WEST; way++)
        ways |= (Directions)is_clear(field, seat, way) << way;
    return ways;
}

static void grow(DuelPosition *position, DuelRider *rider) {
    rider->length += position->round % DUEL_GROWTH_PERIOD == 0;
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        if (position->food[index] == rider->head) {
            position->food[index] = NO_TILE;
            rider->length += DUEL_MEAL_GROWTH;
        }
}

static void move_head(DuelField *field, int seat) {
    DuelRider *rider = duel_rider(field, seat);
    rider->head = duel_tile_ahead(field, seat, rider->heading);
    field->trails[seat][++rider->moves] = rider->head;
    tile_set_remove(field->open, rider->head);
    if (field->has_snakes)
        grow(field->position, rider);
}

void duel_field_advance(DuelField *field, const Direction ways[MOST_SEATS]) {
    DuelRider *riders = field->position->riders;
    bool clear[MOST_SEATS] = {is_clear(field, 0, ways[0]), is_clear(field, 1, ways[1])};
    bool meet = clear[0] && clear[1] &&
                duel_tile_ahead(field, 0, ways[0]) == duel_tile_ahead(field, 1, ways[1]);
    bool goes_on = clear[0] && clear[1] && !meet;
    field->position->round++;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        riders[seat].heading = ways[seat];
        riders[seat].crashed = !clear[seat] || meet;
        if (goes_on && tile_being_left(field, seat) != NO_TILE)
            tile_set_add(field->open, field->trails[seat][riders[seat].tail++]);
    }
    for (int seat = 0; seat < MOST_SEATS && goes_on; seat++)
        move_head(field, seat);
}

void duel_field_ride_alone(DuelField *field, int seat, Direction way) {
    duel_rider(field, seat)->heading = way;
    move_head(field, seat);
}

// Every new head is lifted before any old tail is laid again, since one may be on the other's tile.
void duel_field_retreat(DuelField *field, const DuelPosition *before) {
    for (int seat = 0; seat < MOST_SEATS; seat++)
        for (int move = duel_rider(field, seat)->moves; move > before->riders[seat].moves; move--)
            tile_set_add(field->open, field->trails[seat][move]);
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        int end = min_int(duel_rider(field, seat)->tail, before->riders[seat].moves + 1);
        for (int move = before->riders[seat].tail; move < end; move++)
            tile_set_remove(field->open, field->trails[seat][move]);
    }
    *field->position = *before;
}

// Light cycles are always of one length.
Outcome duel_field_outcome(const DuelField *field, int seat) {
    const DuelRider *own = duel_rider(field, seat), *other = duel_rider(field, 1 - seat);
    if (!own->crashed)
        return other->crashed ? OUTCOME_WON : OUTCOME_PLAYING;
    if (!other->crashed || own->length < other->length)
        return OUTCOME_LOST;
    return own->length > other->length ? OUTCOME_WON : OUTCOME_DRAW;
}
