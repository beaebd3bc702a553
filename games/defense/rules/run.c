#include "defense/rules/run.h"

#include "defense/level/stage.h"
#include "defense/rules/state.h"

enum { FIRST_LIVES = 10, STAGE_GOLD = 150, GOLD_TO_A_COIN = 20 };

static const Belonging belongings[] = {
    {"lives", DEFENSE_LIVES, FIRST_LIVES, .least = 1},
    {"gold", DEFENSE_GOLD, STAGE_GOLD, .least = STAGE_GOLD},
    {0},
};

static const Ware wares[] = {
    {"repairs", "3 more lives, kept until they are lost", DEFENSE_LIVES, 3, .price = 12},
    {"war chest", "50 more gold at the start of the next siege", DEFENSE_GOLD, 50, .price = 8},
    {0},
};

// Gold that was never needed becomes coins, so a lean defence pays for a later one.
static void carry(const World *world, Kit *kit) {
    const DefenseState *state = world->self;
    kit->purse += (int)((defense_income(state) - state->siege->most_spent) / GOLD_TO_A_COIN);
    kit->amounts[DEFENSE_LIVES] = state->siege->lives;
    kit->amounts[DEFENSE_GOLD] = STAGE_GOLD;
}

const RunRules defense_run = {
    .stage_name = "siege",
    .generate = defense_generate_stage,
    .belongings = belongings,
    .carry = carry,
    .wares = wares,
    .currency = "coins",
};
