#include "defense/commands.h"

#include "defense/routes.h"

void defense_open_survey(Survey *survey, Size size, Arena *arena) {
    grid_init(&survey->grid, size, arena);
    bfs_init(&survey->flood, size_area(size), arena);
}

static bool has_walker(const Defense *defense, Tile tile) {
    for (int index = 0; index < defense->siege->creep_count; index++)
        if (defense->creeps[index].tile == tile &&
            defense_gait(&defense->creeps[index]) != GAIT_FLY)
            return true;
    return false;
}

static bool leaves_walker_out(const Defense *defense, const Bfs *flood, int destination) {
    for (int index = 0; index < defense->siege->creep_count; index++) {
        const Creep *creep = &defense->creeps[index];
        if (creep->destination == destination && defense_gait(creep) != GAIT_FLY &&
            bfs_steps(flood, creep->tile) == BFS_UNREACHED)
            return true;
    }
    return false;
}

SiteVerdict defense_survey(Survey *survey, const Defense *defense, Point at) {
    const Layout *layout = &defense->layout;
    if (!size_contains(layout->size, at) || !defense_is_site(layout, tile_of(layout->size, at)))
        return SITE_UNFIT;
    Tile tile = tile_of(layout->size, at);
    if (defense_tower_at(defense, at))
        return SITE_TAKEN;
    if (defense->siege->tower_count == defense->tower_capacity)
        return SITE_TOO_MANY;
    if (has_walker(defense, tile))
        return SITE_UNDER_CREEP;
    grid_copy(&survey->grid, &defense->grids[GAIT_WALK]);
    grid_set(&survey->grid, tile, GRID_BLOCKED);
    for (int destination = 0; destination < DESTINATIONS; destination++) {
        if (!layout->walked[destination])
            continue;
        if (defense_flood(&survey->flood, layout, &survey->grid, destination) != NO_TILE)
            return SITE_SEALS_SPAWN;
        if (leaves_walker_out(defense, &survey->flood, destination))
            return SITE_TRAPS_CREEP;
    }
    return SITE_FREE;
}

const char *defense_site_refusal(SiteVerdict verdict) {
    static const char *const refusals[] = {
        [SITE_UNFIT] = "Towers stand only on floor or mud.",
        [SITE_TAKEN] = "A tower stands here already.",
        [SITE_TOO_MANY] = "There are as many towers as a level can hold.",
        [SITE_UNDER_CREEP] = "A creep is standing here.",
        [SITE_SEALS_SPAWN] = "A tower here would seal a spawn off from its goal.",
        [SITE_TRAPS_CREEP] = "A tower here would trap a creep.",
    };
    return refusals[verdict];
}

static const char *build(Defense *defense, Point at, int kind) {
    Siege *siege = defense->siege;
    if (kind < 0 || kind >= TOWER_KINDS || !defense->layout.for_sale[kind])
        return "That tower is not for sale in this level.";
    SiteVerdict verdict = defense_survey(&defense->survey, defense, at);
    if (verdict != SITE_FREE)
        return defense_site_refusal(verdict);
    if (siege->gold < defense_towers[kind].price[0])
        return "Not enough gold for that tower.";
    siege->gold -= defense_towers[kind].price[0];
    defense->towers[siege->tower_count++] = (Tower){
        .tile = tile_of(defense->layout.size, at), .target = NO_TILE, .kind = (uint8_t)kind};
    defense_reroute(defense);
    return NULL;
}

static const char *upgrade(Defense *defense, Tower *tower) {
    if (tower->rank == TOWER_RANKS - 1)
        return "This tower is at its highest rank.";
    int price = defense_towers[tower->kind].price[tower->rank + 1];
    if (defense->siege->gold < price)
        return "Not enough gold for the upgrade.";
    defense->siege->gold -= price;
    tower->rank++;
    defense_reprice_fire(defense);
    return NULL;
}

int defense_refund(const Defense *defense, const Tower *tower) {
    int worth = defense_worth(tower->kind, tower->rank);
    return defense->siege->waves_called == 0 ? worth : worth * REFUND_PERCENT / 100;
}

void defense_finish_sale(Defense *defense, Tower *tower) {
    Siege *siege = defense->siege;
    int refund = defense_refund(defense, tower);
    siege->gold += refund;
    siege->written_off += defense_worth(tower->kind, tower->rank) - refund;
    *tower = defense->towers[--siege->tower_count];
}

static void sell(Defense *defense, Tower *tower) {
    if (defense_is_fighting(defense)) {
        tower->sale_ticks = SALE_TICKS;
        return;
    }
    defense_finish_sale(defense, tower);
    defense_reroute(defense);
}

static const char *order_tower(Defense *defense, Command command) {
    Tower *tower = defense_tower_at(defense, command.at);
    if (!tower)
        return "There is no tower here.";
    if (tower->sale_ticks > 0)
        return "This tower is being sold.";
    if (command.action == DEFENSE_BUILD)
        return upgrade(defense, tower);
    if (command.action == DEFENSE_SELL)
        sell(defense, tower);
    else
        tower->aim = (uint8_t)((tower->aim + 1) % AIMS);
    return NULL;
}

static const char *call_wave(World *world) {
    Defense *defense = world->self;
    if (!defense_can_call(defense))
        return defense_is_releasing(defense) ? "This wave is still coming in."
                                             : "That was the last wave.";
    defense->siege->gold += defense_call_bonus(defense);
    defense->siege->earned += defense_call_bonus(defense);
    defense_start_wave(world);
    defense_keep_score(world);
    return NULL;
}

static const char *switch_endless(World *world) {
    Defense *defense = world->self;
    defense->siege->endless = !defense->siege->endless;
    world->now->outcome = OUTCOME_PLAYING;
    return NULL;
}

const char *defense_apply(World *world, Command command) {
    bool plays_on = command.action == DEFENSE_ENDLESS && world->now->outcome == OUTCOME_WON;
    if (world_is_over(world) && !plays_on)
        return "The game is over.";
    switch (command.action) {
    case DEFENSE_BUILD:
        return command.value == UPGRADE ? order_tower(world->self, command)
                                        : build(world->self, command.at, command.value);
    case DEFENSE_SELL:
    case DEFENSE_AIM: return order_tower(world->self, command);
    case DEFENSE_CALL: return call_wave(world);
    case DEFENSE_ENDLESS: return switch_endless(world);
    default: return "There is no such order.";
    }
}
