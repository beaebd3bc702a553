#include "stealth/rules/audit.h"

#include "stealth/rules/state.h"

static const char *audit_guard(const StealthState *game, const Guard *guard) {
    const Thief *thief = &game->heist->thief;
    if (!grid_is_open(&game->house.floor, guard->at))
        return "a guard is inside a wall";
    if (stealth_guard_at(game, guard->at) != guard)
        return "two guards share a tile";
    if (guard->health > 0 && point_equal(guard->at, thief->at))
        return "a guard stands on the thief";
    if ((guard_mood(guard) == HOSTILE) != guard_knows(guard, FACT_LAST_SEEN))
        return "a guard's mood does not fit what he knows";
    if (guard_sees_thief(guard) && !thief->acted && game->now->outcome == OUTCOME_PLAYING &&
        !sight_reaches(&game->house.scenery.sight, guard->at, thief->at))
        return "a guard sees through a wall";
    return NULL;
}

const char *stealth_audit(const World *world) {
    const StealthState *game = world->self;
    const Thief *thief = &game->heist->thief;
    if (!grid_is_open(&game->house.floor, thief->at))
        return "the thief is inside a wall";
    if (thief->stones < 0 || thief->health < 0 || thief->smoke < 0 || thief->darts < 0 ||
        thief->soft_steps < 0)
        return "the thief has less than nothing";
    int taken = 0;
    for (int index = 0; index < game->house.loot.count; index++)
        taken += game->loot_taken[index];
    if (taken != thief->loot)
        return "loot has appeared or vanished";
    const char *fault = NULL;
    for (int index = 0; index < game->guard_count && !fault; index++)
        fault = audit_guard(game, &game->guards[index]);
    return fault;
}
