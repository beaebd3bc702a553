#include "duel/brains/master/master.h"

#include "duel/brains/filling.h"
#include "duel/brains/master/contest.h"

static void think(DuelMind *mind) {
    duel_mind_survey(mind);
    (mind->survey.are_apart ? duel_fill : duel_contest)(mind);
}

Command duel_choose_master(Mind *mind, const World *world) {
    return duel_decide(mind, world, think);
}
