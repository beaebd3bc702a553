#include "duel/brains/random.h"

#include "duel/brains/mind.h"

static Direction think(DuelMind *mind) {
    Directions ways = duel_field_ways(&mind->field, mind->seat);
    for (int skip = random_below(mind->dice, __builtin_popcount(ways)); skip > 0; skip--)
        directions_take(&ways);
    return directions_take(&ways);
}

Command duel_choose_random(Mind *mind, const World *world) {
    return duel_decide(mind, world, think);
}
