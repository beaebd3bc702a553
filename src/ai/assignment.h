// The Hungarian method: pair workers with jobs at the least total cost.
#ifndef AI_ASSIGNMENT_H
#define AI_ASSIGNMENT_H

#include <stdint.h>

#include "core/arena.h"

enum { ASSIGNMENT_MAX_COST = 1 << 20, ASSIGNMENT_IMPOSSIBLE = INT32_MAX, ASSIGNMENT_NONE = -1 };

typedef struct Assignment Assignment;

// A workspace for up to this many of each. The fewer must be at most 2,047.
Assignment *assignment_new(int workers, int jobs, Arena *arena);

// `costs` has a row of `jobs` for each worker, from 0 to ASSIGNMENT_MAX_COST or IMPOSSIBLE. Makes
// as many pairs as can be made and, among those ways, the cheapest. The counts need not be equal.
// Writes each worker's job or ASSIGNMENT_NONE, and returns the total cost.
int64_t assignment_solve(Assignment *self, const int32_t *costs, int workers, int jobs,
                         int32_t *job_of_worker);

// A chain is reported from its free end: those who make room, and then the one who joins.
typedef enum { ASSIGNMENT_BIDS, ASSIGNMENT_MAKES_ROOM, ASSIGNMENT_JOINS } AssignmentReason;

// A new pair, which ends any that either was in. It may be impossible, and then never counts.
typedef struct {
    int worker, job;
    AssignmentReason reason;
} AssignmentSwap;

// Tells `watch` of every swap from here on, or nobody if it is NULL.
typedef void AssignmentWatch(void *watcher, AssignmentSwap swap);
void assignment_watch(Assignment *self, AssignmentWatch *watch, void *watcher);

#endif
