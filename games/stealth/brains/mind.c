#include "stealth/brains/mind.h"

void *stealth_open_mind(Mind *mind, const World *world) {
    StealthMind *scheme = ARENA_NEW(&mind->plans, StealthMind);
    scheme->allowance = MOST_ALLOWANCE;
    scheme->raid_allowance =
        stealth_is_unforgiving(world->self) ? UNFORGIVING_RAID_ALLOWANCE : MOST_RAID_ALLOWANCE;
    scheme->foresight = ARENA_NEW(&mind->scratch, Foresight);
    scheme->trials = ARENA_NEW(&mind->scratch, Trials);
    scheme->compass.flood = ARENA_NEW(&mind->scratch, Bfs);
    bfs_init(scheme->compass.flood, size_area(world->level->size), &mind->scratch);
    stealth_open_recollection(&scheme->recollection, mind, world);
    return scheme;
}

bool stealth_take_bearings(Mind *mind, const StealthState *game) {
    StealthMind *scheme = mind->memory;
    const Thief *thief = &game->heist->thief;
    budget_begin(&mind->budget, BUDGET_UNLIMITED, BUDGET_STRIDE);
    if (mind->interrupted || scheme->compass.loot != thief->loot) {
        if (mind->interrupted || scheme->plan.purpose != PURPOSE_RAID) // which outlasts a goal
            scheme->plan.count = scheme->plan.next = 0;
        scheme->setbacks = scheme->dash_until = scheme->next_raid = 0;
        scheme->nearest = NO_WAY;
        scheme->refuge = thief->at;
        stealth_set_compass(&scheme->compass, game, &mind->budget);
    }
    if (stealth_steps_to_go(&scheme->compass, game, thief->at) != NO_WAY)
        return true;
    stealth_begin_plan(&scheme->plan, PURPOSE_STUCK, thief->at);
    return false;
}
