// Costs as people read them: in straight steps, rounded to the nearest.
#ifndef AI_COST_ROUNDING_H
#define AI_COST_ROUNDING_H

#include "ai/cost_map.h"

static inline int cost_in_whole_steps(Cost cost) {
    return (int)((cost + COST_STRAIGHT / 2) / COST_STRAIGHT);
}

static inline int cost_in_tenths(Cost cost) {
    return cost_in_whole_steps(10 * cost);
}

#endif
