// Distance to the exit is a poor guide in a puzzle, whose point is often to go the other way. So a
// plan loses priority each time that one like it is extended, and the search spreads out over
// different uses of the stock and different parts of the cave instead of polishing one dead end.
//
// Good sense is quick but has blind spots, so a narrow search takes turns with a wide one.
#include "lemmings/brains/solver/solver.h"

#include "lemmings/brains/solver/narrow.h"
#include "lemmings/brains/solver/polish.h"
#include "lemmings/brains/solver/wide.h"

enum { EFFORT_STRIDE = 4000, NODES_SCANNED_PER_EFFORT = 8 };
// The two searches share alike, but for one early spell that the narrow one has to itself: a small
// puzzle falls to the wide search soon, and a long one of plain jobs to the narrow.
enum { NARROW_SPELL_START = SOLVER_EFFORT / 150, NARROW_SPELL = SOLVER_EFFORT / 8 };
// In the units of a verdict's shortfall. A wide visit tries little, so it costs its kind less.
static const struct {
    int spending, likeness;
} sameness_costs[BREADTHS] = {[BREADTH_NARROW] = {8, 40}, [BREADTH_WIDE] = {2, 10}};

static int sameness(void *context, int node) {
    const PlanTree *tree = context;
    const Frontier *frontier = &tree->frontiers[tree->breadth];
    return sameness_costs[tree->breadth].spending *
               frontier->spending_uses[tree->nodes[node].spending] +
           sameness_costs[tree->breadth].likeness *
               frontier->likeness_uses[tree->nodes[node].likeness];
}

// Each turn is one extension.
static bool extend(void *context, int node) {
    PlanTree *tree = context;
    Frontier *frontier = &tree->frontiers[tree->breadth];
    frontier->spending_uses[tree->nodes[node].spending]++;
    frontier->likeness_uses[tree->nodes[node].likeness]++;
    budget_spend(tree->trial->budget, tree_size(tree) / NODES_SCANNED_PER_EFFORT);
    (tree->breadth == BREADTH_NARROW ? narrow_extend : wide_extend)(tree, node);
    return false;
}

// False if that search has no plan left to extend.
static bool take_turn(PlanTree *tree, Breadth breadth) {
    Frontier *frontier = &tree->frontiers[breadth];
    int64_t before = tree->trial->budget->spent;
    tree->breadth = breadth;
    best_first_run(&frontier->search, &(StateSpace){extend, .penalty = sameness, tree});
    frontier->spent += tree->trial->budget->spent - before;
    return tree->trial->budget->spent > before;
}

// The turn goes to the search that has spent less, or else to the other.
static void grow(PlanTree *tree) {
    for (bool goes_on = true; goes_on && tree_is_growing(tree);) {
        int64_t wide = tree->frontiers[BREADTH_WIDE].spent;
        bool is_narrows = tree->frontiers[BREADTH_NARROW].spent <=
                          wide + (wide < NARROW_SPELL_START ? 0 : NARROW_SPELL);
        goes_on = take_turn(tree, is_narrows ? BREADTH_NARROW : BREADTH_WIDE) ||
                  take_turn(tree, is_narrows ? BREADTH_WIDE : BREADTH_NARROW);
    }
}

static void adopt_winner(LemmingsMind *solver, Budget *budget) {
    PlanTree *tree = solver->tree;
    budget_begin(budget, SOLVER_EFFORT, EFFORT_STRIDE);
    polish_winner(tree);
    budget_begin(budget, SOLVER_EFFORT, EFFORT_STRIDE);
    solver->verdict = trial_run(tree->trial, &tree->best, NO_STEP);
    plan_copy(&solver->plan, &tree->trial->script);
    briefing_write(&solver->briefing, solver->variant, tree->trial, &solver->plan);
}

void solver_search(LemmingsMind *solver, const LemmingsState *present, Budget *budget) {
    PlanTree *tree = solver->tree;
    solver->state = SOLVER_SEARCHING;
    solver->next_step = solver->plan.count = solver->briefing.count = 0;
    colony_copy(solver->start, present);
    budget_begin(budget, solver->effort, EFFORT_STRIDE);
    tree_plant(tree, present, budget);
    narrow_clear_slate(tree);
    grow(tree);
    // Plans that end alike may differ on the way, so with budget to spare each gets its own node.
    if (tree_is_growing(tree) && tree->attempts > tree_size(tree)) {
        tree_stop_merging(tree);
        grow(tree);
    }
    solver->attempts = tree->attempts;
    solver->verdict = tree->verdict;
    plan_copy(&solver->plan, &tree->best);
    solver->ran_out = !tree->verdict.won && budget_exhausted(budget);
    if (tree->verdict.won)
        adopt_winner(solver, budget);
    solver->state = solver->verdict.won ? SOLVER_SOLVED : SOLVER_STUMPED;
}

Command lemmings_solver_choose(Mind *mind, const World *world) {
    LemmingsMind *solver = mind->memory;
    const LemmingsState *colony = world->self;
    if (mind->interrupted)
        solver_search(solver, colony, &mind->budget);
    if (solver->state != SOLVER_SOLVED || solver->next_step == solver->plan.count ||
        solver->plan.steps[solver->next_step].tick > colony->ledger->tick)
        return (Command){0};
    return solver->plan.steps[solver->next_step++].command;
}
