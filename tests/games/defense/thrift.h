// A player who goes for the medal `thrifty`: the architect, until its allowance is spent.
#ifndef TESTS_DEFENSE_THRIFT_H
#define TESTS_DEFENSE_THRIFT_H

#include "defense/rules/commands.h"
#include "engine/match.h"

// Three quarters of the gold at the start and of every bounty.
static inline int64_t thrift_allowance(const DefenseState *state) {
    int64_t gold = level_number(state->layout.level, DEFENSE_GOLD);
    for (int index = 0; index < state->layout.wave_count; index++) {
        Wave wave = defense_wave(&state->layout, index);
        for (const Group *group = wave.groups; group < wave.groups + wave.group_count; group++)
            gold += (int64_t)group->count * group->bounty;
    }
    return gold * 3 / 4;
}

static inline int thrift_price(const DefenseState *state, Command command) {
    if (command.action == DEFENSE_UPGRADE)
        return defense_upgrade_price(defense_tower_at(state, command.at));
    return command.action == DEFENSE_BUILD ? defense_towers[command.value].price[0] : 0;
}

static inline void thrift_play(Match *match) {
    World *world = &match->world;
    Mind *mind = &match->minds[0];
    const DefenseState *state = world->self;
    int64_t allowance = thrift_allowance(state);
    while (!match_is_finished(match) && mind_decide(mind, world)) {
        int64_t spent = defense_income(state) - state->siege->gold;
        if (spent + thrift_price(state, mind->intent) > allowance)
            break;
        Command command = mind_commit(mind);
        if (command.action > NO_ACTION)
            mind_hear_verdict(mind, world_apply(world, command));
        else
            world_step(world);
    }
    while (!match_is_finished(match))
        world_step(world);
}

#endif
