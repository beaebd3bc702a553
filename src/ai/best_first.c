#include "ai/best_first.h"

#include <string.h>

#include "core/hash.h"

enum { SLOTS_A_NODE = 2 }; // so that the hash table is never more than half full

void best_first_init(BestFirst *search, int capacity, Arena *arena) {
    *search = (BestFirst){ARENA_ARRAY(arena, BestFirstNode, capacity), .capacity = capacity,
                          .known = ARENA_ARRAY(arena, int32_t, SLOTS_A_NODE * capacity)};
    search->priorities = ARENA_ARRAY(arena, int32_t, capacity);
}

void best_first_begin(BestFirst *search) {
    search->count = 0;
    memset(search->known, BEST_FIRST_NONE,
           sizeof(int32_t[SLOTS_A_NODE]) * (size_t)search->capacity);
}

static int32_t *slot_for(const BestFirst *search, uint64_t key) {
    uint64_t slots = SLOTS_A_NODE * (uint64_t)search->capacity, slot = hash_fold(key, 0) % slots;
    while (search->known[slot] != BEST_FIRST_NONE && search->nodes[search->known[slot]].key != key)
        slot = (slot + 1) % slots;
    return &search->known[slot];
}

void best_first_reopen(BestFirst *search, int node) {
    search->priorities[node] = search->nodes[node].cost + search->nodes[node].estimate;
}

void best_first_close(BestFirst *search, int node) {
    search->priorities[node] = BEST_FIRST_CLOSED;
}

int best_first_add(BestFirst *search, BestFirstNode node) {
    int32_t *known = slot_for(search, node.key);
    bool is_new = *known == BEST_FIRST_NONE;
    if (search->count == search->capacity || (!is_new && search->nodes[*known].cost <= node.cost))
        return BEST_FIRST_NONE;
    if (!is_new)
        best_first_close(search, *known);
    *known = search->count++;
    search->nodes[*known] = node;
    best_first_reopen(search, *known);
    return *known;
}

// A scan, since one expansion can raise the penalties of most nodes, which a heap would have to
// sort again. They only grow, so a node whose last priority loses need not be asked for its new
// one.
static int find_best(BestFirst *search, const StateSpace *space) {
    int best = BEST_FIRST_NONE, least = BEST_FIRST_CLOSED;
    for (int node = 0; node < search->count; node++) {
        int32_t *priority = &search->priorities[node];
        if (*priority >= least)
            continue;
        if (space->penalty)
            *priority = search->nodes[node].cost + search->nodes[node].estimate +
                        space->penalty(space->context, node);
        if (*priority < least) {
            best = node;
            least = *priority;
        }
    }
    return best;
}

int best_first_run(BestFirst *search, const StateSpace *space) {
    for (int node; (node = find_best(search, space)) != BEST_FIRST_NONE;) {
        best_first_close(search, node);
        if (space->is_goal && space->is_goal(space->context, node))
            return node;
        if (!space->expand(space->context, node))
            break;
    }
    return BEST_FIRST_NONE;
}
