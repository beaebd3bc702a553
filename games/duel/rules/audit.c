#include "duel/rules/audit.h"

#include "duel/rules/state.h"

static const char *audit_trail(const DuelField *field, int seat, TileSet *covered) {
    const DuelRider *rider = duel_rider(field, seat);
    const Tile *trail = field->trails[seat];
    Size size = field->grid->size;
    if (trail[rider->moves] != rider->head || rider->moves - rider->tail >= rider->length)
        return "a trail does not fit its rider";
    for (int move = rider->tail; move <= rider->moves; move++) {
        if (field->grid->weight[trail[move]] == GRID_BLOCKED || tile_set_has(covered, trail[move]))
            return "a trail crosses a wall or a trail";
        if (move > 0 &&
            point_manhattan(point_of(size, trail[move]), point_of(size, trail[move - 1])) != 1)
            return "a trail is broken";
        tile_set_add(covered, trail[move]);
    }
    return NULL;
}

const char *duel_audit(const World *world) {
    const DuelField *field = &((const Duel *)world->self)->field;
    TileSet covered = {0};
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const char *fault = audit_trail(field, seat, &covered);
        if (fault)
            return fault;
    }
    for (Tile tile = 0; tile < size_area(field->grid->size); tile++)
        if (tile_set_has(field->open, tile) !=
            (field->grid->weight[tile] != GRID_BLOCKED && !tile_set_has(&covered, tile)))
            return "the open tiles are not those without a wall or a trail";
    for (int index = 0; index < DUEL_MOST_FOOD; index++) {
        Tile food = field->position->food[index];
        if (food != NO_TILE && !tile_set_has(field->open, food))
            return "food is not on an open tile";
    }
    return NULL;
}
