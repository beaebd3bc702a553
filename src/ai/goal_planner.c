#include "ai/goal_planner.h"

#include "core/numbers.h"

enum { HOPELESS = -1 };

typedef struct {
    GoalPlanner *planner;
    const GoalAction *actions;
    int action_count;
    Conditions goal;
} Problem;

void goal_planner_init(GoalPlanner *planner, int capacity, Arena *arena) {
    best_first_init(&planner->search, capacity, arena);
    planner->reached_by = ARENA_ARRAY(arena, int32_t, capacity);
    planner->expansions = ARENA_ARRAY(arena, int32_t, capacity);
}

static int cheapest_mending(const Problem *problem, Conditions fault) {
    int least = HOPELESS;
    for (const GoalAction *action = problem->actions;
         action < problem->actions + problem->action_count; action++) {
        bool mends = (action->gives.yes & fault.yes) || (action->gives.no & fault.no);
        if (mends && action->cost != GOAL_UNAVAILABLE &&
            (least == HOPELESS || action->cost < least))
            least = action->cost;
    }
    return least;
}

// Each wrong fact takes at least its cheapest mending. One action may mend several, so the dearest
// of those is never too high, where their sum might be.
static int estimate(const Problem *problem, Facts facts) {
    Conditions wrong = {problem->goal.yes & ~facts, problem->goal.no & facts};
    int most = 0;
    for (Facts left = wrong.yes | wrong.no; left; left &= left - 1) {
        Facts fact = left & -left;
        int cost = cheapest_mending(problem, (Conditions){wrong.yes & fact, wrong.no & fact});
        if (cost == HOPELESS)
            return HOPELESS;
        most = max_int(most, cost);
    }
    return most;
}

static void reach(const Problem *problem, Facts facts, int parent, int cost, int action) {
    int rest = estimate(problem, facts);
    int node = rest == HOPELESS ? BEST_FIRST_NONE
                                : best_first_add(&problem->planner->search,
                                                 (BestFirstNode){facts, parent, cost, rest});
    if (node != BEST_FIRST_NONE)
        problem->planner->reached_by[node] = action;
}

static bool expand(void *context, int node) {
    const Problem *problem = context;
    GoalPlanner *planner = problem->planner;
    BestFirstNode state = planner->search.nodes[node];
    planner->expansions[planner->expansion_count++] = node;
    for (int index = 0; index < problem->action_count; index++) {
        const GoalAction *action = &problem->actions[index];
        if (action->cost != GOAL_UNAVAILABLE && conditions_are_met(action->needs, (Facts)state.key))
            reach(problem, conditions_apply(action->gives, (Facts)state.key), node,
                  state.cost + action->cost, index);
    }
    return true;
}

static bool is_goal(void *context, int node) {
    const Problem *problem = context;
    return conditions_are_met(problem->goal, (Facts)problem->planner->search.nodes[node].key);
}

static int read_plan(const GoalPlanner *planner, int32_t *plan, int room) {
    const BestFirstNode *nodes = planner->search.nodes;
    int length = 0;
    for (int node = planner->goal_node; nodes[node].parent != BEST_FIRST_NONE;
         node = nodes[node].parent)
        length++;
    for (int node = planner->goal_node, step = length - 1; step >= 0;
         node = nodes[node].parent, step--)
        if (step < room)
            plan[step] = planner->reached_by[node];
    return length;
}

int goal_planner_run(GoalPlanner *planner, const GoalAction *actions, int action_count, Facts now,
                     Conditions goal, int32_t *plan, int room) {
    Problem problem = {planner, actions, action_count, goal};
    planner->expansion_count = 0;
    best_first_begin(&planner->search);
    reach(&problem, now, BEST_FIRST_NONE, 0, GOAL_NO_PLAN);
    planner->goal_node =
        best_first_run(&planner->search, &(StateSpace){expand, is_goal, .context = &problem});
    return planner->goal_node == BEST_FIRST_NONE ? GOAL_NO_PLAN : read_plan(planner, plan, room);
}
