#include "duel/brains/hugger.h"

#include "duel/brains/mind.h"

static Direction think(DuelMind *mind) {
    const DuelField *field = &mind->field;
    Direction best = NO_DIRECTION;
    int most = -1;
    for (Directions ways = duel_field_ways(field, mind->seat); ways;) {
        Direction way = directions_take(&ways);
        int exits = __builtin_popcount(
            duel_ways_into(field, duel_tile_ahead(field, mind->seat, way), field->open));
        int walls = exits ? FOUR_WAYS - exits : 0;
        if (walls > most) {
            most = walls;
            best = way;
        }
    }
    return best;
}

Command duel_choose_hugger(Mind *mind, const World *world) {
    return duel_decide(mind, world, think);
}
