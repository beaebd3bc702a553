#include "lab/brains/searcher.h"

#include "ai/smoothing.h"
#include "lab/brains/mind.h"
#include "lab/rules/commands.h"

// Work is counted in expansions of A*, and this many take about a tenth of a millisecond.
enum { INSTALMENT = 2000 };
// Every search grows at the same rate, at which flooding a whole map takes this many ticks.
enum { TICKS_TO_FLOOD = 240 };

// Each of the functions below that takes a budget is false if it was cancelled.

static bool search_until(Pathfinder *finder, int expanded, Budget *budget) {
    while (finder->result == SEARCH_STOPPED && pathfinder_expanded_count(finder) < expanded) {
        int instalment = min_int(INSTALMENT / 2, expanded - pathfinder_expanded_count(finder));
        pathfinder_resume(finder, instalment);
        if (!budget_spend(budget, 2 * instalment))
            return false;
    }
    return true;
}

static bool build_jumps(LabMind *self, const Grid *grid, Budget *budget) {
    self->jumps.rows_swept = 0;
    while (!jump_table_build(&self->jumps, grid, 1))
        if (!budget_spend(budget, grid->size.width / 2))
            return false;
    return true;
}

static bool build_field(LabMind *self, const Lab *lab, Budget *budget) {
    flow_field_begin(self->field, &lab->grid, lab_query(lab).ways, &lab->state->goal, 1);
    while (!flow_field_resume(self->field, &lab->grid, INSTALMENT))
        if (!budget_spend(budget, INSTALMENT))
            return false;
    return true;
}

static PathQuery textbook_query(const Lab *lab) {
    PathQuery query = lab_query(lab);
    return (PathQuery){query.start, query.goal, query.ways, .weight = 1};
}

// As a stand-in for jump points, A* must be optimal too.
static PathQuery query_for(const LabMind *self, const Lab *lab) {
    return self->used == self->asked ? lab_query(lab) : textbook_query(lab);
}

static bool is_tuned(const Lab *lab) {
    return lab->state->weight != DECIMAL_ONE ||
           lab_chosen_heuristic(lab) != lab_heuristic_choice(LAB_TIGHTEST, lab_query(lab).ways);
}

static bool try_method(LabMind *self, LabMethod method, PathQuery query, Budget *budget) {
    pathfinder_begin(&self->finder, method, query);
    if (!search_until(&self->finder, SEARCH_TO_THE_END, budget))
        return false;
    self->route_count = pathfinder_route(&self->finder, self->route);
    self->trials[method] = (LabTrial){
        self->route_count ? cost_of_route(self->finder.grid, self->route, self->route_count)
                          : COST_UNREACHED,
        pathfinder_expanded_count(&self->finder)};
    return true;
}

static bool smooth_route(LabMind *self, const Grid *grid, Budget *budget) {
    self->corners[self->corner_count++] = self->route[0];
    for (int index = 0; index < self->route_count - 1;) {
        int skipped = smoothing_reach(grid, self->route + index, self->route_count - index);
        index += skipped;
        self->corners[self->corner_count++] = self->route[index];
        if (!budget_spend(budget, 4 * skipped))
            return false;
    }
    self->route_count = 1;
    for (int corner = 1; corner < self->corner_count; corner++) {
        Point from = point_of(grid->size, self->corners[corner - 1]);
        Point to = point_of(grid->size, self->corners[corner]);
        for (int steps = 1; steps <= point_chebyshev(from, to); steps++)
            self->route[self->route_count++] =
                tile_of(grid->size, smoothing_follow(from, to, steps));
    }
    return true;
}

// The searches share one workspace, so the one to be shown goes last.
static bool survey(LabMind *self, const Lab *lab, Budget *budget) {
    bool can_jump = !lab_jump_obstacle(lab);
    self->used = self->asked == LAB_JPS && !can_jump ? LAB_ASTAR : self->asked;
    if (!build_field(self, lab, budget) || (can_jump && !build_jumps(self, &lab->grid, budget)))
        return false;
    self->is_tuned = self->asked == LAB_ASTAR && is_tuned(lab);
    if (self->is_tuned && !try_method(self, LAB_ASTAR, textbook_query(lab), budget))
        return false;
    self->textbook = self->trials[LAB_ASTAR];
    for (unsigned turn = 1; turn <= LAB_METHOD_COUNT; turn++) {
        LabMethod method = (self->used + turn) % LAB_METHOD_COUNT;
        if ((can_jump || method != LAB_JPS) &&
            !try_method(self, method, query_for(self, lab), budget))
            return false;
    }
    self->oversight.kind = OVERSIGHT_NONE;
    if (self->route_count && lab_percent_longer(self, self->used))
        oversight_find(&self->oversight, &self->finder, self->field);
    self->corner_count = 0;
    return !lab->state->smoothing || !self->route_count || smooth_route(self, &lab->grid, budget);
}

// Before a run, the search is shown whole. During one it is done again, a little every tick.
static bool keep_pace(LabMind *self, const Lab *lab, Budget *budget) {
    const LabRun *run = &lab->state->run;
    int64_t due = (int64_t)run->ticks * divide_up(size_area(lab->grid.size), TICKS_TO_FLOOD);
    if (run->ticks == 0 || run->steps > 0 || due >= self->trials[self->used].expanded)
        due = SEARCH_TO_THE_END;
    if (pathfinder_expanded_count(&self->finder) > due)
        pathfinder_begin(&self->finder, self->used, query_for(self, lab));
    return search_until(&self->finder, (int)due, budget);
}

static Command next_move(const LabMind *self, const Lab *lab) {
    const LabState *state = lab->state;
    int steps = state->run.steps;
    if (steps > 0 && (steps >= self->route_count || self->route[steps] != state->walker))
        return (Command){LAB_RECALL}; // someone else led the walker here
    if (self->finder.result == SEARCH_STOPPED || state->run.ticks == 0)
        return (Command){0};
    if (self->route_count == 0)
        return (Command){LAB_GIVE_UP};
    if (steps + 1 == self->route_count)
        return (Command){0};
    return (Command){LAB_WALK, point_of(lab->grid.size, self->route[steps + 1])};
}

Command lab_searcher_choose(Mind *mind, const World *world) {
    LabMind *self = mind->memory;
    const Lab *lab = world->self;
    budget_begin(&mind->budget, BUDGET_UNLIMITED, INSTALMENT);
    if (mind->interrupted || !self->ready) {
        self->ready = false; // the game may be drawn during the survey
        self->ready = survey(self, lab, &mind->budget);
    }
    if (!self->ready || !keep_pace(self, lab, &mind->budget))
        return (Command){0};
    return next_move(self, lab);
}
