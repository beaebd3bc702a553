#include "defense/brains/greedy.h"

#include <string.h>

#include "defense/rules/commands.h"

static void update_offers(DefenseMind *builder, const DefenseState *state, Budget *budget) {
    struct Outlook outlook = {state->map_version, defense_first_wave_in_sight(state),
                              state->siege->waves_called, defense_end_of_waves_in_sight(state)};
    if (memcmp(&outlook, &builder->outlook, sizeof outlook) != 0)
        defense_list_offers(&builder->purchases, state, &builder->plan, budget);
    builder->outlook = outlook;
}

static Command order(const DefenseState *state, int action, Tile tile, int value) {
    return (Command){action, point_of(state->layout.size, tile), value};
}

// Sells the nearest tower that the plan has no place for, one at a time.
static Command clear_the_way(DefenseMind *builder, const DefenseState *state) {
    Size size = state->layout.size;
    Tile nearest = NO_TILE;
    int least = INT32_MAX;
    builder->motive = MOTIVE_CLEARING;
    for (int index = 0; index < state->siege->tower_count; index++) {
        const Tower *tower = &state->towers[index];
        int distance = point_distance_squared(point_of(size, tower->tile),
                                              point_of(size, builder->wanted.tile));
        if (tower->sale_ticks > 0)
            return (Command){0};
        if (builder->plan.condemned[tower->tile] && distance < least) {
            least = distance;
            nearest = tower->tile;
        }
    }
    return nearest == NO_TILE ? (Command){0} : order(state, DEFENSE_SELL, nearest, 0);
}

static Command build_wanted(DefenseMind *builder, const DefenseState *state) {
    Offer wanted = builder->wanted;
    Point at = point_of(state->layout.size, wanted.tile);
    switch (defense_survey(builder->survey, state, at)) {
    case SITE_FREE: return order(state, DEFENSE_BUILD, wanted.tile, (int)wanted.kind);
    case SITE_SEALS_SPAWN: return clear_the_way(builder, state);
    default: builder->motive = MOTIVE_BLOCKED; return (Command){0};
    }
}

static Command pursue(DefenseMind *builder, const DefenseState *state, Offer offer) {
    builder->wanted = offer;
    builder->motive = offer.deal == DEAL_SWAP ? MOTIVE_SWAPPING : MOTIVE_BUYING;
    switch (offer.deal) {
    case DEAL_UPGRADE: return order(state, DEFENSE_UPGRADE, offer.tile, 0);
    case DEAL_SWAP: return order(state, DEFENSE_SELL, offer.tile, 0);
    default: return build_wanted(builder, state);
    }
}

// Buys the best offer or saves for it. While one is blocked, its price is set aside and the rest of
// the gold may go on the next.
static Command buy_the_best(DefenseMind *builder, const DefenseState *state) {
    const Purchases *purchases = &builder->purchases;
    int64_t spare = state->siege->gold;
    builder->motive = purchases->offer_count == 0 ? MOTIVE_NONE : MOTIVE_SAVING;
    builder->wanted = purchases->offers[0];
    builder->wanted_place = 0;
    for (int index = 0; index < purchases->offer_count && purchases->offers[index].price <= spare;
         index++) {
        builder->wanted_place = index;
        Command command = pursue(builder, state, purchases->offers[index]);
        if (command.action != NO_ACTION)
            return command;
        spare -= purchases->offers[index].price;
    }
    return (Command){0};
}

Command defense_shop(DefenseMind *builder, const DefenseState *state, Budget *budget) {
    // A swap leaves a hole in the maze, which is filled before anything else is thought of.
    if (builder->motive == MOTIVE_SWAPPING) {
        int old = state->tower_at[builder->wanted.tile];
        if (old >= 0 && state->towers[old].sale_ticks > 0)
            return (Command){0};
        if (old < 0) {
            builder->motive = MOTIVE_BUYING;
            return build_wanted(builder, state);
        }
    }
    update_offers(builder, state, budget);
    Command command = buy_the_best(builder, state);
    if (command.action == NO_ACTION && !defense_is_fighting(state) && defense_can_call(state)) {
        builder->motive = MOTIVE_CALLING;
        command.action = DEFENSE_CALL;
    }
    return command;
}

void defense_drop_broken_swap(DefenseMind *builder, const DefenseState *state) {
    if (builder->motive == MOTIVE_SWAPPING && state->tower_at[builder->wanted.tile] < 0)
        builder->motive = MOTIVE_NONE;
}

Command defense_greedy_choose(Mind *mind, const World *world) {
    if (mind->interrupted)
        defense_drop_broken_swap(mind->memory, world->self);
    return defense_shop(mind->memory, world->self, &mind->budget);
}
