#include "duel/brains/hugger.h"

int duel_closed_sides(const DuelField *field, int seat, Direction way) {
    Directions exits = duel_ways_into(field, duel_tile_ahead(field, seat, way), field->open);
    return exits ? FOUR_WAYS - 1 - __builtin_popcount(exits) : -1;
}

// Among equals it goes straight on, which takes it across open floor to a wall.
static void think(DuelMind *mind) {
    DuelOption *options = mind->thought.options;
    int ranks[FOUR_WAYS] = {0};
    mind->thought.method = DUEL_BY_WALLS;
    for (Direction way = NORTH; way <= WEST; way++) {
        if (!options[way].is_open)
            continue;
        options[way].is_scored = true;
        options[way].score = duel_closed_sides(&mind->field, mind->seat, way);
        ranks[way] =
            2 * options[way].score + (way == duel_rider(&mind->field, mind->seat)->heading);
    }
    duel_mind_take_best(mind, ranks);
}

Command duel_choose_hugger(Mind *mind, const World *world) {
    return duel_decide(mind, world, think);
}
