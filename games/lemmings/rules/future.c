#include "lemmings/rules/future.h"

#include "lemmings/rules/tick.h"

enum { TICK_EFFORT = 2, BYTES_COPIED_PER_EFFORT = 256 };

void future_open(Future *future, const Level *level, Arena *arena) {
    *future = (Future){.colony = colony_new(level, arena, arena)};
    future->trail = ARENA_ARRAY(arena, uint8_t, size_area(level->size));
    future->trodden = ARENA_ARRAY(arena, Tile, size_area(level->size));
}

static void leave_trails(Future *future) {
    const LemmingsState *colony = future->colony;
    for (int id = 0; id < colony->ledger->released; id++) {
        const Lemming *lemming = &colony->lemmings[id];
        if (lemming->role == ROLE_GONE)
            continue;
        Tile tile = tile_of(colony->cave.size, body_point(lemming->body));
        if (!future->trail[tile])
            future->trodden[future->trodden_count++] = tile;
        future->trail[tile] |= TRAIL_TRODDEN | (lemming->role == ROLE_FREE ? TRAIL_MARCHED : 0) |
                               (lemming->role == ROLE_WORKING ? TRAIL_WORKED : 0) |
                               (lemming->body.fallen > 1 ? TRAIL_FALLEN : 0);
    }
}

void future_begin(Future *future, const LemmingsState *present, Budget *budget) {
    future->budget = colony_flood(future->colony)->budget = budget;
    while (future->trodden_count > 0)
        future->trail[future->trodden[--future->trodden_count]] = 0;
    colony_copy(future->colony, present);
    leave_trails(future);
    budget_spend(future->budget, (int64_t)present->bytes / BYTES_COPIED_PER_EFFORT);
}

bool future_advance(Future *future) {
    const Ledger *ledger = future->colony->ledger;
    if (ledger->settled || !budget_spend(future->budget, TICK_EFFORT + ledger->released))
        return false;
    colony_step(future->colony);
    leave_trails(future);
    return true;
}

int future_end_of(const Future *future, int id) {
    const Lemming *lemming = &future->colony->lemmings[id];
    if (lemming->role == ROLE_GONE)
        return lemming->fate;
    if (lemming_is_blocker(lemming))
        return END_BLOCKING;
    return future->colony->ledger->settled ? FATE_ALIVE : END_UNKNOWN;
}
