#include "stealth/brains/ghost/snapshot.h"

#include <string.h>

enum { COPYING_NODES = 20 }; // for each guard

void stealth_take_snapshot(Snapshot *snapshot, const StealthState *future, Arena *arena) {
    const House *house = &future->house;
    if (!snapshot->guards) {
        snapshot->guards = ARENA_ARRAY(arena, Guard, future->guard_count);
        snapshot->loot_taken = ARENA_ARRAY(arena, bool, house->loot.count);
        snapshot->lamp_broken = ARENA_ARRAY(arena, bool, house->lamps.count);
    }
    snapshot->now = *future->now;
    snapshot->heist = *future->heist;
    memcpy(snapshot->guards, future->guards, (size_t)future->guard_count * sizeof(Guard));
    memcpy(snapshot->loot_taken, future->loot_taken, (size_t)house->loot.count);
    memcpy(snapshot->lamp_broken, future->lamp_broken, (size_t)house->lamps.count);
}

void stealth_return_to_snapshot(StealthState *future, const Snapshot *snapshot) {
    const House *house = &future->house;
    *future->now = snapshot->now;
    *future->heist = snapshot->heist;
    memcpy(future->guards, snapshot->guards, (size_t)future->guard_count * sizeof(Guard));
    memcpy(future->loot_taken, snapshot->loot_taken, (size_t)house->loot.count);
    memcpy(future->lamp_broken, snapshot->lamp_broken, (size_t)house->lamps.count);
    stealth_mend_caches(future);
    budget_spend(future->budget, COPYING_NODES * future->guard_count);
}
