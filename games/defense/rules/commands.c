#include "defense/rules/commands.h"

#include "defense/rules/waves.h"

static bool leaves_walker_out(const DefenseState *state, const Bfs *flood, int destination) {
    for (int index = 0; index < state->siege->creep_count; index++) {
        const Creep *creep = &state->creeps[index];
        if (creep->destination == destination && defense_gait(creep) != GAIT_FLY &&
            bfs_steps(flood, creep->tile) == BFS_UNREACHED)
            return true;
    }
    return false;
}

SiteVerdict defense_survey(Survey *survey, const DefenseState *state, Point at) {
    const Layout *layout = &state->layout;
    if (!size_contains(layout->size, at) || !defense_is_site(layout, tile_of(layout->size, at)))
        return SITE_UNFIT;
    Tile tile = tile_of(layout->size, at);
    if (defense_tower_at(state, at))
        return SITE_TAKEN;
    if (state->siege->tower_count == state->tower_capacity)
        return SITE_TOO_MANY;
    for (int index = 0; index < state->siege->creep_count; index++)
        if (state->creeps[index].tile == tile && defense_gait(&state->creeps[index]) != GAIT_FLY)
            return SITE_UNDER_CREEP;
    grid_copy(&survey->grid, &state->grids[GAIT_WALK]);
    grid_set(&survey->grid, tile, GRID_BLOCKED);
    for (int destination = 0; destination < DESTINATIONS; destination++) {
        if (!layout->walked[destination])
            continue;
        if (defense_flood(&survey->flood, layout, &survey->grid, destination) != NO_TILE)
            return SITE_SEALS_SPAWN;
        if (leaves_walker_out(state, &survey->flood, destination))
            return SITE_TRAPS_CREEP;
    }
    return SITE_FREE;
}

const char *const defense_site_refusals[] = {
    [SITE_UNFIT] = "Towers stand only on floor or mud.",
    [SITE_TAKEN] = "A tower stands here already.",
    [SITE_TOO_MANY] = "There are as many towers as a level can hold.",
    [SITE_UNDER_CREEP] = "A creep is standing here.",
    [SITE_SEALS_SPAWN] = "A tower here would seal a spawn off from its goal.",
    [SITE_TRAPS_CREEP] = "A tower here would trap a creep.",
};

static void spend(DefenseState *state, int price) {
    Siege *siege = state->siege;
    siege->gold -= price;
    int64_t spent = defense_income(state) - siege->gold;
    siege->most_spent = spent > siege->most_spent ? spent : siege->most_spent;
}

static const char *build(DefenseState *state, Point at, TowerKind kind) {
    Siege *siege = state->siege;
    if (!state->layout.for_sale[kind])
        return "That tower is not for sale in this level.";
    SiteVerdict verdict = defense_survey(&state->survey, state, at);
    if (verdict != SITE_FREE)
        return defense_site_refusals[verdict];
    if (siege->gold < defense_towers[kind].price[0])
        return "Not enough gold for that tower.";
    spend(state, defense_towers[kind].price[0]);
    state->towers[siege->tower_count++] =
        (Tower){.tile = tile_of(state->layout.size, at), .target = NO_TILE, .kind = (uint8_t)kind};
    defense_reroute(state);
    return NULL;
}

int defense_upgrade_price(const Tower *tower) {
    return tower->rank + 1 < TOWER_RANKS ? defense_towers[tower->kind].price[tower->rank + 1] : 0;
}

static const char *upgrade(DefenseState *state, Tower *tower) {
    int price = defense_upgrade_price(tower);
    if (price == 0)
        return "This tower is at its highest rank.";
    if (state->siege->gold < price)
        return "Not enough gold for the upgrade.";
    spend(state, price);
    tower->rank++;
    defense_reprice_fire(state);
    return NULL;
}

int defense_refund(const DefenseState *state, const Tower *tower) {
    int worth = defense_worth(tower->kind, tower->rank);
    return state->siege->waves_called == 0 ? worth : worth * REFUND_PERCENT / 100;
}

void defense_finish_sale(DefenseState *state, Tower *tower) {
    Siege *siege = state->siege;
    int refund = defense_refund(state, tower);
    siege->gold += refund;
    siege->written_off += defense_worth(tower->kind, tower->rank) - refund;
    *tower = state->towers[--siege->tower_count];
}

static void sell(DefenseState *state, Tower *tower) {
    if (defense_is_fighting(state)) {
        tower->sale_ticks = SALE_TICKS;
        return;
    }
    defense_finish_sale(state, tower);
    defense_reroute(state);
}

static const char *order_tower(DefenseState *state, Command command) {
    Tower *tower = defense_tower_at(state, command.at);
    if (!tower)
        return "There is no tower here.";
    if (tower->sale_ticks > 0)
        return "This tower is being sold.";
    if (command.action == DEFENSE_UPGRADE)
        return upgrade(state, tower);
    if (command.action == DEFENSE_SELL)
        sell(state, tower);
    else
        tower->aim = (uint8_t)command.value;
    return NULL;
}

static const char *call_wave(World *world) {
    DefenseState *state = world->self;
    if (!defense_can_call(state))
        return defense_is_releasing(state) ? "This wave is still coming in."
                                           : "That was the last wave.";
    int bonus = defense_call_bonus(state);
    state->siege->gold += bonus;
    state->siege->earned += bonus;
    state->siege->call_bonuses += bonus;
    defense_start_wave(world);
    defense_keep_score(world, state->siege);
    return NULL;
}

const char *defense_apply(World *world, Command command) {
    DefenseState *state = world->self;
    bool plays_on = command.action == DEFENSE_ENDLESS && command.value;
    if (world_is_over(world) && !(plays_on && world->now->outcome == OUTCOME_WON))
        return "The game is over.";
    switch (command.action) {
    case DEFENSE_BUILD: return build(state, command.at, (TowerKind)command.value);
    case DEFENSE_CALL: return call_wave(world);
    case DEFENSE_ENDLESS:
        state->siege->endless = command.value;
        world->now->outcome = OUTCOME_PLAYING;
        return NULL;
    default: return order_tower(state, command);
    }
}
