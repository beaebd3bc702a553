#include "duel/brains/random.h"

#include "duel/brains/mind.h"

static void think(DuelMind *mind) {
    mind->thought.method = DUEL_BY_CHANCE;
    duel_mind_take_best(mind, (int[FOUR_WAYS]){0});
}

Command duel_choose_random(Mind *mind, const World *world) {
    return duel_decide(mind, world, think);
}
