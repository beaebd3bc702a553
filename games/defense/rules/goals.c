#include "defense/rules/goals.h"

#include "defense/rules/state.h"

static bool is_flawless(const World *world) {
    const DefenseState *state = world->self;
    return state->siege->lives == level_number(world->level, DEFENSE_LIVES);
}

static bool is_thrifty(const World *world) {
    const DefenseState *state = world->self;
    return 4 * state->siege->most_spent <= 3 * defense_income(state);
}

static void explain(const World *world, ScoreSheet *sheet) {
    const Siege *siege = ((const DefenseState *)world->self)->siege;
    *sheet = (ScoreSheet){{{"", (int64_t)POINTS_PER_LIFE * siege->lives},
                           {"bounties", siege->earned - siege->call_bonuses},
                           {"early calls", siege->call_bonuses}},
                          .count = 3};
    snprintf(sheet->parts[0].what, sizeof sheet->parts[0].what, "%d %s at %d", siege->lives,
             siege->lives == 1 ? "life" : "lives", POINTS_PER_LIFE);
}

const Goals defense_goals = {
    .medals = {{"flawless", "no creep gets through", is_flawless},
               {"thrifty", "spend at most 3/4 of all your gold", is_thrifty}},
    .explain = explain,
};
