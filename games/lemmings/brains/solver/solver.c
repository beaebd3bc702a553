// Distance to the exit is a poor guide in a puzzle, whose point is often to go the other way. So a
// plan loses priority each time that one like it is extended, and the search spreads out over
// different uses of the stock and different parts of the cave instead of polishing one dead end.
#include "lemmings/brains/solver/solver.h"

#include <string.h>

enum { EFFORT_LIMIT = 300000000, EFFORT_STRIDE = 4000, NODES_SCANNED_PER_EFFORT = 8 };
// In the units of a verdict's shortfall.
enum { SAME_SPENDING_COST = 8, SAME_LIKENESS_COST = 40 };

static void remove_step(LemmingsPlan *plan, int index) {
    plan->count--;
    memmove(plan->steps + index, plan->steps + index + 1,
            (size_t)(plan->count - index) * sizeof(PlanStep));
}

static void revise(LemmingsPlan *plan, const Revision *revision) {
    if (revision->change == CHANGE_POSTPONE)
        remove_step(plan, revision->index);
    plan->steps[revision->change == CHANGE_NUDGE ? revision->index : plan->count++] =
        revision->step;
}

void solver_recall_plan(const PlanTree *tree, int node, const Revision *revision,
                        LemmingsPlan *plan) {
    int parent = tree->search.nodes[node].parent;
    plan->count = 0;
    if (parent != BEST_FIRST_NONE)
        solver_recall_plan(tree, parent, &tree->revisions[node], plan);
    if (revision)
        revise(plan, revision);
}

// Plans that come to the same end are one state, however many jobs they take.
static void remember(PlanTree *tree, int parent, Revision revision, Verdict verdict) {
    int node = best_first_add(
        &tree->search, (BestFirstNode){verdict.identity, parent, .estimate = verdict.shortfall});
    revision.spending = (uint16_t)(verdict.spending % PLAN_BUCKETS);
    revision.likeness = (uint16_t)(verdict.likeness % PLAN_BUCKETS);
    if (node != BEST_FIRST_NONE)
        tree->revisions[node] = revision;
}

static bool is_searching(const LemmingsMind *solver) {
    return !solver->verdict.won && !budget_exhausted(solver->trial->budget);
}

static bool is_near_miss(Verdict verdict) {
    return verdict.saved > 0 && verdict.dead > 0;
}

static Verdict try_change(LemmingsMind *solver, const LemmingsPlan *base, int node,
                          Revision revision) {
    if (!is_searching(solver))
        return (Verdict){0};
    LemmingsPlan *attempt = &solver->tree->attempt;
    *attempt = *base;
    revise(attempt, &revision);
    Verdict verdict = trial_run(solver->trial, attempt);
    solver->attempts++;
    if (solver->watch)
        solver->watch(solver->watcher, node, &revision, verdict);
    if (verdict.won || (verdict.sound && verdict.shortfall < solver->verdict.shortfall)) {
        solver->plan = *attempt;
        solver->verdict = verdict;
    }
    if (verdict.sound && attempt->count < PLAN_MAX_STEPS &&
        (is_near_miss(verdict) || colony_has_stock(solver->trial->future.colony)))
        remember(solver->tree, node, revision, verdict);
    return verdict;
}

// The player's own jobs may be the mistake, or hold stock that is needed elsewhere.
static void try_cancelling(LemmingsMind *solver, const LemmingsPlan *base, int node) {
    const LemmingsState *present = solver->trial->present;
    if (base->count > 0 && base->steps[base->count - 1].command.action != LEMMINGS_CANCEL)
        return;
    for (int index = 0; index < present->ledger->job_count; index++) {
        PlanStep step = {{LEMMINGS_CANCEL, present->jobs[index].at}, present->ledger->tick};
        if (present->jobs[index].skill != SKILL_GEM)
            try_change(solver, base, node, (Revision){step});
    }
}

// The need for a job often shows only in the deaths that an earlier one causes, as with a landing
// under a new shaft. The cure is to do that earlier one last.
static void try_postponing(LemmingsMind *solver, const LemmingsPlan *base, int node) {
    for (int index = 0; index + 1 < base->count && is_searching(solver); index++) {
        LemmingsPlan rest = *base;
        remove_step(&rest, index);
        Verdict without = trial_run(solver->trial, &rest);
        PlanStep later = {base->steps[index].command, without.done_at};
        if (without.sound && later.tick >= base->steps[base->count - 1].tick)
            try_change(solver, base, node, (Revision){later, CHANGE_POSTPONE, index});
    }
}

// Moving a job by one tile changes how the crowd is spaced when it comes to the next.
static void try_nudging(LemmingsMind *solver, const LemmingsPlan *base, int node) {
    for (int index = 0; index < base->count; index++) {
        for (int side = FACING_LEFT; side <= FACING_RIGHT; side += 2) {
            PlanStep beside = base->steps[index];
            beside.command.at.x += side;
            if (beside.command.action == LEMMINGS_POST &&
                size_contains(solver->trial->present->cave.size, beside.command.at))
                try_change(solver, base, node, (Revision){beside, CHANGE_NUDGE, index});
        }
    }
}

// A job waits until it can be reached, so most are simply posted with the one before. If that is
// too soon, as with opening a pen, it is tried again for when all earlier work is done. A stair or
// a blocker may bar the way to latecomers, so those are also tried once the crowd has gathered.
static void try_adding(LemmingsMind *solver, const LemmingsPlan *base, int node, Verdict before) {
    int count = sites_list_ideas(&solver->trial->future, solver->tree->ideas);
    int32_t soon =
        base->count ? base->steps[base->count - 1].tick : solver->trial->present->ledger->tick;
    for (int index = 0; index < count; index++) {
        Command idea = solver->tree->ideas[index];
        Verdict verdict = try_change(solver, base, node, (Revision){{idea, soon}});
        bool too_soon = !verdict.sound || verdict.dead > 0 || idea.value == SKILL_BOMB;
        if (too_soon && before.done_at > soon)
            try_change(solver, base, node, (Revision){{idea, before.done_at}});
        bool bars_the_way = idea.value == SKILL_BUILD || idea.value == SKILL_BLOCK;
        if (bars_the_way && before.gathered_at > soon)
            try_change(solver, base, node, (Revision){{idea, before.gathered_at}});
    }
}

static bool extend(void *context, int node) {
    LemmingsMind *solver = context;
    solver->tree->spending_uses[solver->tree->revisions[node].spending]++;
    solver->tree->likeness_uses[solver->tree->revisions[node].likeness]++;
    budget_spend(solver->trial->budget, solver->tree->search.count / NODES_SCANNED_PER_EFFORT);
    LemmingsPlan base;
    solver_recall_plan(solver->tree, node, NULL, &base);
    Verdict before = trial_run(solver->trial, &base);
    if (solver->watch)
        solver->watch(solver->watcher, node, NULL, before);
    try_adding(solver, &base, node, before); // first, while the trial's future is still this one
    try_cancelling(solver, &base, node);
    if (before.dead > 0)
        try_postponing(solver, &base, node);
    if (is_near_miss(before))
        try_nudging(solver, &base, node);
    return is_searching(solver);
}

static int sameness(void *solver, int node) {
    const PlanTree *tree = ((const LemmingsMind *)solver)->tree;
    return SAME_SPENDING_COST * tree->spending_uses[tree->revisions[node].spending] +
           SAME_LIKENESS_COST * tree->likeness_uses[tree->revisions[node].likeness];
}

// Where time is the score, opens the hatch as wide as the plan can bear.
static void hurry(LemmingsMind *solver) {
    const Ledger *ledger = solver->trial->present->ledger;
    LemmingsPlan *attempt = &solver->tree->attempt;
    *attempt = solver->plan;
    int own_steps = attempt->count;
    int64_t best = colony_score(solver->trial->future.colony);
    for (int rate = ledger->rate - 1; rate > 0 && attempt->count < PLAN_MAX_STEPS; rate--) {
        PlanStep *next = attempt->steps + attempt->count++ - own_steps;
        memmove(next + 1, next, (size_t)own_steps * sizeof *next);
        *next = (PlanStep){{LEMMINGS_RATE, .value = rate}, ledger->tick};
        Verdict verdict = trial_run(solver->trial, attempt);
        solver->attempts++;
        if (verdict.won && colony_score(solver->trial->future.colony) > best) {
            best = colony_score(solver->trial->future.colony);
            solver->plan = *attempt;
            solver->verdict = verdict;
        }
    }
}

void solver_search(LemmingsMind *solver, const LemmingsState *present, Budget *budget) {
    PlanTree *tree = solver->tree;
    solver->state = SOLVER_SEARCHING;
    solver->attempts = 1;
    solver->next_step = solver->plan.count = solver->briefing.count = tree->attempt.count = 0;
    solver->verdict = (Verdict){0};
    colony_copy(solver->start, present);
    best_first_begin(&tree->search);
    memset(tree->spending_uses, 0, sizeof tree->spending_uses);
    memset(tree->likeness_uses, 0, sizeof tree->likeness_uses);

    budget_begin(budget, EFFORT_LIMIT, EFFORT_STRIDE);
    trial_begin(solver->trial, present, budget);
    solver->verdict = trial_run(solver->trial, &solver->plan);
    remember(tree, BEST_FIRST_NONE, (Revision){0}, solver->verdict);
    if (is_searching(solver))
        best_first_run(&tree->search, &(StateSpace){extend, .penalty = sameness, solver});
    if (solver->verdict.won && present->ledger->gems > 0)
        hurry(solver);
    if (solver->verdict.won) {
        budget_begin(budget, EFFORT_LIMIT, EFFORT_STRIDE);
        briefing_write(&solver->briefing, solver->trial, &solver->plan);
    }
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
