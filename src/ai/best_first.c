#include "ai/best_first.h"

#include <string.h>

#include "core/hash.h"

enum { SLOTS_A_NODE = 2 }; // so that the hash table is never more than half full

void best_first_init(BestFirst *search, int capacity, Arena *arena) {
    *search = (BestFirst){ARENA_ARRAY(arena, BestFirstNode, capacity), .capacity = capacity,
                          .known = ARENA_ARRAY(arena, int32_t, SLOTS_A_NODE * capacity)};
    heap_init(&search->open, capacity, arena);
}

void best_first_begin(BestFirst *search) {
    search->count = 0;
    heap_clear(&search->open);
    memset(search->known, BEST_FIRST_NONE,
           sizeof(int32_t[SLOTS_A_NODE]) * (size_t)search->capacity);
}

static int32_t *slot_for(const BestFirst *search, uint64_t key) {
    uint64_t slots = SLOTS_A_NODE * (uint64_t)search->capacity, slot = hash_fold(key, 0) % slots;
    while (search->known[slot] != BEST_FIRST_NONE && search->nodes[search->known[slot]].key != key)
        slot = (slot + 1) % slots;
    return &search->known[slot];
}

// The node's number is part of its key, to break ties.
static void enqueue(BestFirst *search, int node, int priority) {
    search->nodes[node].priority = priority;
    heap_push(&search->open, (int64_t)priority * search->capacity + node, node);
}

int best_first_add(BestFirst *search, BestFirstNode node) {
    int32_t *known = slot_for(search, node.key);
    bool is_new = *known == BEST_FIRST_NONE;
    if (search->count == search->capacity || (!is_new && search->nodes[*known].cost <= node.cost))
        return BEST_FIRST_NONE;
    if (!is_new)
        search->nodes[*known].closed = true;
    *known = search->count++;
    search->nodes[*known] = node;
    enqueue(search, *known, node.cost + node.estimate);
    return *known;
}

// Since a penalty only grows, it need be looked at only when its node comes to the front.
static int take_best(BestFirst *search, const StateSpace *space) {
    for (int best; (best = heap_pop(&search->open)) >= 0;) {
        const BestFirstNode *node = &search->nodes[best];
        int penalty = space->penalty ? space->penalty(space->context, best) : 0;
        if (node->cost + node->estimate + penalty > node->priority)
            enqueue(search, best, node->cost + node->estimate + penalty);
        else if (!node->closed)
            return best;
    }
    return BEST_FIRST_NONE;
}

int best_first_run(BestFirst *search, const StateSpace *space) {
    for (int node; (node = take_best(search, space)) != BEST_FIRST_NONE;) {
        search->nodes[node].closed = true;
        if (space->is_goal && space->is_goal(space->context, node))
            return node;
        if (!space->expand(space->context, node))
            break;
    }
    return BEST_FIRST_NONE;
}
