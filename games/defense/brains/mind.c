#include "defense/brains/mind.h"

#include "defense/brains/architect/guess.h"

void *defense_open_mind(Mind *mind, const World *world) {
    const Layout *layout = &((const DefenseState *)world->self)->layout;
    if (mind->brain->choose == mind_do_nothing)
        return NULL;
    DefenseMind *builder = ARENA_NEW(&mind->plans, DefenseMind);
    defense_open_plan(&builder->plan, layout, mind);
    defense_open_purchases(&builder->purchases, layout->size, &mind->scratch);
    builder->survey = ARENA_NEW(&mind->scratch, Survey);
    defense_open_survey(builder->survey, layout->size, &mind->scratch);
    builder->standard = defense_new_standard_layout(layout->level, &mind->scratch);
    return builder;
}
