// A look-ahead as it stood at one moment, kept so that a search can branch from there.
#ifndef STEALTH_BRAINS_GHOST_SNAPSHOT_H
#define STEALTH_BRAINS_GHOST_SNAPSHOT_H

#include "stealth/rules/state.h"

// Empty when zeroed.
typedef struct {
    Moment now;
    Heist heist;
    Guard *guards;
    bool *loot_taken, *lamp_broken;
} Snapshot;

// The first use of a snapshot takes room for it from the arena.
void stealth_take_snapshot(Snapshot *snapshot, const StealthState *future, Arena *arena);
void stealth_return_to_snapshot(StealthState *future, const Snapshot *snapshot);

#endif
