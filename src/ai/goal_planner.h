// Goal-oriented action planning: A* in which a state is a set of facts and a step is an action.
//
//     from the facts as they stand, expand the state of least cost + estimate
//     its successors are the actions whose preconditions it meets, each with its effects applied
//     stop at a state that meets the goal, and follow the parents back for the plan
#ifndef AI_GOAL_PLANNER_H
#define AI_GOAL_PLANNER_H

#include "ai/best_first.h"

enum { GOAL_NO_PLAN = -1, GOAL_UNAVAILABLE = -1 };

typedef uint32_t Facts; // a bit for each, set if it holds

// Some facts that hold and some that do not. As an effect, it makes them so.
typedef struct {
    Facts yes, no;
} Conditions;

typedef struct {
    Conditions needs, gives;
    int32_t cost; // at least 1, or GOAL_UNAVAILABLE
} GoalAction;

// The workspace, which afterwards holds the whole search. A node's `key` is its facts.
typedef struct {
    BestFirst search;
    int32_t *reached_by; // for each node, an action
    int32_t *expansions; // the nodes in the order that they were expanded
    int expansion_count;
    int goal_node; // or BEST_FIRST_NONE
} GoalPlanner;

// `capacity` is how many states a search may meet before it gives up on finding more.
void goal_planner_init(GoalPlanner *planner, int capacity, Arena *arena);
// Returns the length of the cheapest plan, which is 0 if the goal is met already, or GOAL_NO_PLAN.
// Its first `room` actions are written to `plan`, in order.
int goal_planner_run(GoalPlanner *planner, const GoalAction *actions, int action_count, Facts now,
                     Conditions goal, int32_t *plan, int room);

static inline int facts_count(Facts facts) {
    int count = 0;
    for (; facts; facts &= facts - 1)
        count++;
    return count;
}

static inline bool conditions_are_met(Conditions conditions, Facts facts) {
    return (facts & conditions.yes) == conditions.yes && !(facts & conditions.no);
}

static inline Facts conditions_apply(Conditions effect, Facts facts) {
    return (facts | effect.yes) & ~effect.no;
}

#endif
