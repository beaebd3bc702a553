#include "defense/brains.h"

#include <string.h>

// A node is about one tile settled by a search.
enum { NODES_BETWEEN_KEYS = 4000 };

void *defense_open_mind(Mind *mind, const World *world) {
    const Brain *brain = mind->brain;
    Arena *arena = &mind->plans;
    const Layout *layout = &((const Defense *)world->self)->layout;
    if (brain == &defense_brains[DEFENSE_IDLE])
        return NULL;
    Builder *builder = ARENA_NEW(arena, Builder);
    if (brain == &defense_brains[DEFENSE_ARCHITECT]) {
        builder->plan = ARENA_NEW(arena, Plan);
        defense_open_plan(builder->plan, layout, arena);
    }
    defense_open_market(&builder->market, layout->size, arena);
    defense_open_survey(&builder->survey, layout->size, arena);
    return builder;
}

// Takes new towers into the plan. False if one of them blocks its routes.
static bool absorb_towers(Builder *builder, const Defense *defense) {
    Plan *plan = builder->plan;
    for (int index = 0; index < defense->siege->tower_count; index++) {
        Tile tile = defense->towers[index].tile;
        if (plan->grid.weight[tile] == GRID_BLOCKED || plan->condemned[tile])
            continue;
        if (plan->routes[tile])
            return false;
        grid_set(&plan->grid, tile, GRID_BLOCKED);
    }
    return true;
}

static void review_maze(Mind *mind, const Defense *defense) {
    Builder *builder = mind->memory;
    if (builder->planned && absorb_towers(builder, defense))
        return;
    bool first = builder->plan->searches == 0;
    builder->motive = MOTIVE_PLANNING;
    builder->plan->maze.budget = &mind->budget;
    defense_plan_maze(builder->plan, defense, first, &mind->random);
    builder->planned = !mind->budget.cancelled;
}

// Whoever has moved since the last choice, only what that changed is worked out again.
static void catch_up(Mind *mind, const Defense *defense) {
    Builder *builder = mind->memory;
    const Siege *siege = defense->siege;
    struct Outlook outlook = {defense->map_version, siege->waves_called,
                              defense_is_fighting(defense), siege->endless};
    if (memcmp(&outlook, &builder->outlook, sizeof outlook) == 0)
        return;
    if (builder->plan)
        review_maze(mind, defense);
    defense_list_offers(&builder->market, defense, builder->plan, &mind->budget);
    builder->outlook = mind->budget.cancelled ? (struct Outlook){0} : outlook;
}

static Command order(const Defense *defense, int action, Tile tile, int value) {
    return (Command){action, point_of(defense->layout.size, tile), value};
}

// Sells the nearest tower that the plan has no place for, one at a time.
static Command clear_the_way(Builder *builder, const Defense *defense) {
    Size size = defense->layout.size;
    Tile nearest = NO_TILE;
    int least = INT32_MAX;
    builder->motive = MOTIVE_CLEARING;
    for (int index = 0; index < defense->siege->tower_count; index++) {
        const Tower *tower = &defense->towers[index];
        int distance = point_distance_squared(point_of(size, tower->tile),
                                              point_of(size, builder->wanted.tile));
        if (tower->sale_ticks > 0)
            return (Command){0};
        if (builder->plan && builder->plan->condemned[tower->tile] && distance < least) {
            least = distance;
            nearest = tower->tile;
        }
    }
    return nearest == NO_TILE ? (Command){0} : order(defense, DEFENSE_SELL, nearest, 0);
}

static Command build_wanted(Builder *builder, const Defense *defense) {
    Offer wanted = builder->wanted;
    Point at = point_of(defense->layout.size, wanted.tile);
    switch (defense_survey(&builder->survey, defense, at)) {
    case SITE_FREE: return order(defense, DEFENSE_BUILD, wanted.tile, (int)wanted.kind);
    case SITE_SEALS_SPAWN: return clear_the_way(builder, defense);
    default: builder->motive = MOTIVE_BLOCKED; return (Command){0};
    }
}

static Command pursue(Builder *builder, const Defense *defense, Offer offer) {
    builder->wanted = offer;
    builder->motive = offer.deal == DEAL_SWAP ? MOTIVE_SWAPPING : MOTIVE_BUYING;
    switch (offer.deal) {
    case DEAL_UPGRADE: return order(defense, DEFENSE_BUILD, offer.tile, UPGRADE);
    case DEAL_SWAP: return order(defense, DEFENSE_SELL, offer.tile, 0);
    default: return build_wanted(builder, defense);
    }
}

// Buys the best offer or saves for it. While one is blocked, its price is set aside and the rest of
// the gold may go on the next.
static Command buy_the_best(Builder *builder, const Defense *defense) {
    const Market *market = &builder->market;
    int64_t spare = defense->siege->gold;
    builder->motive = market->offer_count == 0 ? MOTIVE_NONE : MOTIVE_SAVING;
    builder->wanted = market->offers[0];
    for (int index = 0; index < market->offer_count && market->offers[index].price <= spare;
         index++) {
        Command command = pursue(builder, defense, market->offers[index]);
        if (command.action != NO_ACTION)
            return command;
        spare -= market->offers[index].price;
    }
    return (Command){0};
}

static Command choose_purchase(Mind *mind, const World *world) {
    Builder *builder = mind->memory;
    const Defense *defense = world->self;
    budget_begin(&mind->budget, BUDGET_UNLIMITED, NODES_BETWEEN_KEYS);
    // A swap leaves a hole in the maze, which is filled before anything else is thought of.
    if (builder->motive == MOTIVE_SWAPPING) {
        int old = defense->tower_at[builder->wanted.tile];
        if (old >= 0 && defense->towers[old].sale_ticks > 0)
            return (Command){0};
        if (old < 0 && !mind->interrupted) {
            builder->motive = MOTIVE_BUYING;
            return build_wanted(builder, defense);
        }
    }
    catch_up(mind, defense);
    if (mind->budget.cancelled)
        return (Command){0};
    Command command = buy_the_best(builder, defense);
    if (command.action == NO_ACTION && !defense_is_fighting(defense) && defense_can_call(defense)) {
        builder->motive = MOTIVE_CALLING;
        command.action = DEFENSE_CALL;
    }
    return command;
}

const Brain defense_brains[] = {
    [DEFENSE_IDLE] = {"idle", "Builds nothing.", mind_do_nothing},
    [DEFENSE_GREEDY] = {"greedy", "Buys the most fire on the route as it is, and never mazes.",
                        choose_purchase},
    [DEFENSE_ARCHITECT] = {"architect", "Searches for the maze with the most time under fire.",
                           choose_purchase},
    {0},
};
