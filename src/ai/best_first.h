// Best-first search over any states: always expand the open node of least cost + estimate. With an
// estimate that is never too high it is A*, and with no costs it is greedy. Nodes are numbered in
// the order found, and the caller keeps each one's state under its number.
#ifndef AI_BEST_FIRST_H
#define AI_BEST_FIRST_H

#include <stdint.h>

#include "core/arena.h"

enum { BEST_FIRST_NONE = -1, BEST_FIRST_CLOSED = INT32_MAX };

typedef struct {
    uint64_t key;           // equal for equal states, and for no others
    int32_t parent;         // BEST_FIRST_NONE at a start
    int32_t cost, estimate; // from the start, and to a goal
} BestFirstNode;

// The workspace, which afterwards holds the whole tree.
typedef struct {
    BestFirstNode *nodes;
    int count, capacity;
    int32_t *known;      // a hash table of each state's cheapest node
    int32_t *priorities; // BEST_FIRST_CLOSED once expanded, or beaten by a cheaper way there
} BestFirst;

typedef struct {
    bool (*expand)(void *context, int node);  // adds its successors; false ends the search
    bool (*is_goal)(void *context, int node); // optional
    int (*penalty)(void *context, int node);  // optional: added to its priority, and may only grow
    void *context;
} StateSpace;

void best_first_init(BestFirst *search, int capacity, Arena *arena);
void best_first_begin(BestFirst *search);
// The new node's number; BEST_FIRST_NONE if its state is known at no more cost, or all are used.
int best_first_add(BestFirst *search, BestFirstNode node);
// Puts an expanded node back on the open list, for a search that makes successors a few at a time.
void best_first_reopen(BestFirst *search, int node);
// Takes a node off the open list without expanding it.
void best_first_close(BestFirst *search, int node);
// The first goal to leave the open list, or BEST_FIRST_NONE. Ties go to the oldest node.
int best_first_run(BestFirst *search, const StateSpace *space);

#endif
