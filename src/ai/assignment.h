// The Hungarian method: pair workers with jobs at the least total cost.
#ifndef AI_ASSIGNMENT_H
#define AI_ASSIGNMENT_H

#include <stdint.h>

#include "core/arena.h"

enum { ASSIGNMENT_MAX_COST = 1 << 20, ASSIGNMENT_IMPOSSIBLE = INT32_MAX, ASSIGNMENT_NONE = -1 };
enum { ASSIGNMENT_MAX_PAIRS = 2047 };

typedef struct Assignment Assignment;

// A workspace for up to this many of each. The fewer must be at most ASSIGNMENT_MAX_PAIRS.
Assignment *assignment_new(int workers, int jobs, Arena *arena);

// `costs` has a row of `jobs` for each worker, from 0 to ASSIGNMENT_MAX_COST or IMPOSSIBLE. Makes
// as many pairs as can be made and, among those ways, the cheapest. The counts need not be equal.
// Writes each worker's job or ASSIGNMENT_NONE, and returns the total cost.
int64_t assignment_solve(Assignment *assignment, const int32_t *costs, int workers, int jobs,
                         int32_t *job_of_worker);

#endif
