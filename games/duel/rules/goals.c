#include "duel/rules/goals.h"

#include "duel/rules/state.h"

enum { TILES_TO_SPARE = 5 };

static bool has_brushed_past(const World *world) {
    const DuelField *field = &((const Duel *)world->self)->field;
    Size size = field->grid->size;
    for (int move = 1; move <= duel_rider(field, 0)->moves; move++)
        if (point_distance_squared(point_of(size, field->trails[0][move]),
                                   point_of(size, field->trails[1][move])) <= 2)
            return true;
    return false;
}

// A flood from the head, which stops as soon as it has found enough.
static bool has_room_to_spare(const World *world) {
    const DuelField *field = &((const Duel *)world->self)->field;
    TileSet open = *field->open;
    Tile found[TILES_TO_SPARE + FOUR_WAYS] = {duel_rider(field, 0)->head};
    int count = 1;
    for (int next = 0; next < count && count <= TILES_TO_SPARE; next++)
        for (Directions ways = duel_ways_into(field, found[next], &open); ways; count++) {
            found[count] = found[next] + field->grid->offset[directions_take(&ways)];
            tile_set_remove(&open, found[count]);
        }
    return count > TILES_TO_SPARE;
}

static void explain(const World *world, ScoreSheet *sheet) {
    int moves = ((const Duel *)world->self)->field.position->round;
    *sheet = (ScoreSheet){{{"moves", moves}, {"the win", world->now->score - moves}}, .count = 1};
    if (world->now->outcome == OUTCOME_DRAW)
        snprintf(sheet->parts[1].what, sizeof sheet->parts[1].what, "the draw");
    sheet->count += sheet->parts[1].points > 0;
}

const Goals duel_goals = {
    .medals = {{"daring", "pass right beside the rival's head", has_brushed_past},
               {"roomy", "win with 5 tiles still in reach", has_room_to_spare}},
    .explain = explain,
};
