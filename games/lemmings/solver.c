// Distance to the exit is a poor guide in a puzzle, whose point is often to go the other way. So a
// plan loses priority each time that one like it is extended, and the search spreads out over
// different uses of the stock and different parts of the cave instead of polishing one dead end.
#include "lemmings/solver.h"

#include <string.h>

#include "lemmings/sites.h"

enum { EFFORT_LIMIT = 300000000, EFFORT_STRIDE = 4000 };
enum { MAX_NODES = 1 << 16, BUCKETS = 1 << 16, NO_PARENT = -1, CLOSED = -1 };
// In the units of a verdict's shortfall.
enum { SAME_SPENDING_COST = 8, SAME_LIKENESS_COST = 40 };

typedef enum {
    CHANGE_ADD,      // a step, at the end
    CHANGE_POSTPONE, // step `index` gives way to a later one, at the end
    CHANGE_NUDGE,    // step `index` gives way to one beside it
} Change;

// A plan, as a change to another.
typedef struct {
    int32_t parent;
    PlanStep step;
    Change change;
    int32_t index;
} Node;

// Apart from the nodes, since choosing the next one reads all of these.
typedef struct {
    int32_t cost; // CLOSED once extended
    uint16_t spending, likeness;
} Rank;

struct PlanTree {
    Node nodes[MAX_NODES];
    Rank ranks[MAX_NODES];
    int count;
    uint32_t seen[BUCKETS]; // identities; a collision forgets the older
    uint16_t spending_uses[BUCKETS], likeness_uses[BUCKETS];
    Command ideas[MAX_IDEAS];
};

LemmingsSolver *lemmings_solver_new(const Level *level, Arena *arena) {
    LemmingsSolver *solver = ARENA_NEW(arena, LemmingsSolver);
    lemmings_trial_open(&solver->trial, level, arena);
    solver->tree = ARENA_NEW(arena, PlanTree);
    return solver;
}

static void remove_step(LemmingsPlan *plan, int index) {
    plan->count--;
    memmove(plan->steps + index, plan->steps + index + 1,
            (size_t)(plan->count - index) * sizeof(PlanStep));
}

static void make_change(LemmingsPlan *plan, const Node *node) {
    if (node->change == CHANGE_POSTPONE)
        remove_step(plan, node->index);
    plan->steps[node->change == CHANGE_NUDGE ? node->index : plan->count++] = node->step;
}

static void recall_plan(const PlanTree *tree, int index, LemmingsPlan *plan) {
    const Node *node = &tree->nodes[index];
    plan->count = 0;
    if (node->parent == NO_PARENT)
        return;
    recall_plan(tree, node->parent, plan);
    make_change(plan, node);
}

static void remember(LemmingsSolver *solver, Node node, Verdict verdict) {
    PlanTree *tree = solver->tree;
    uint32_t *seen = &tree->seen[verdict.identity % BUCKETS];
    uint32_t identity = (uint32_t)(verdict.identity >> 32);
    if (*seen == identity || tree->count == MAX_NODES)
        return;
    *seen = identity;
    tree->nodes[tree->count] = node;
    tree->ranks[tree->count++] = (Rank){verdict.shortfall, (uint16_t)(verdict.spending % BUCKETS),
                                        (uint16_t)(verdict.likeness % BUCKETS)};
}

static bool is_searching(const LemmingsSolver *solver) {
    return !solver->verdict.won && !budget_exhausted(solver->trial.budget);
}

static bool is_near_miss(Verdict verdict) {
    return verdict.saved > 0 && verdict.dead > 0;
}

static Verdict try_change(LemmingsSolver *solver, const LemmingsPlan *base, Node node) {
    if (!is_searching(solver))
        return (Verdict){0};
    LemmingsPlan *attempt = &solver->attempt;
    *attempt = *base;
    make_change(attempt, &node);
    Verdict verdict = lemmings_trial_run(&solver->trial, attempt);
    solver->attempts++;
    if (verdict.won || (verdict.sound && verdict.shortfall < solver->verdict.shortfall)) {
        solver->plan = *attempt;
        solver->verdict = verdict;
    }
    if (verdict.sound && attempt->count < PLAN_MAX_STEPS &&
        (is_near_miss(verdict) || colony_has_stock(solver->trial.future.colony)))
        remember(solver, node, verdict);
    return verdict;
}

// The player's own jobs may be the mistake, or hold stock that is needed elsewhere.
static void try_cancelling(LemmingsSolver *solver, const LemmingsPlan *base, int node) {
    const Colony *present = solver->trial.present;
    if (base->count > 0 && base->steps[base->count - 1].command.action != LEMMINGS_CANCEL)
        return;
    for (int index = 0; index < present->ledger->job_count; index++) {
        PlanStep step = {{LEMMINGS_CANCEL, present->jobs[index].at}, present->ledger->tick};
        if (present->jobs[index].skill != SKILL_GEM)
            try_change(solver, base, (Node){node, step});
    }
}

// The need for a job often shows only in the deaths that an earlier one causes, as with a landing
// under a new shaft. The cure is to do that earlier one last.
static void try_postponing(LemmingsSolver *solver, const LemmingsPlan *base, int node) {
    for (int index = 0; index + 1 < base->count && is_searching(solver); index++) {
        LemmingsPlan rest = *base;
        remove_step(&rest, index);
        Verdict without = lemmings_trial_run(&solver->trial, &rest);
        PlanStep later = {base->steps[index].command, without.done_at};
        if (without.sound && later.tick >= base->steps[base->count - 1].tick)
            try_change(solver, base, (Node){node, later, CHANGE_POSTPONE, index});
    }
}

// Moving a job by one tile changes how the crowd is spaced when it comes to the next.
static void try_nudging(LemmingsSolver *solver, const LemmingsPlan *base, int node) {
    for (int index = 0; index < base->count; index++) {
        for (int side = FACING_LEFT; side <= FACING_RIGHT; side += 2) {
            PlanStep beside = base->steps[index];
            beside.command.at.x += side;
            if (beside.command.action == LEMMINGS_POST)
                try_change(solver, base, (Node){node, beside, CHANGE_NUDGE, index});
        }
    }
}

// A job waits until it can be reached, so most are simply posted with the one before. If that is
// too soon, as with opening a pen, it is tried again for when all earlier work is done. A stair or
// a blocker may bar the way to latecomers, so those are also tried once the crowd has gathered.
static void try_adding(LemmingsSolver *solver, const LemmingsPlan *base, int node, Verdict before) {
    int count = lemmings_list_ideas(&solver->trial.future, solver->tree->ideas);
    int32_t soon =
        base->count ? base->steps[base->count - 1].tick : solver->trial.present->ledger->tick;
    for (int index = 0; index < count; index++) {
        Command idea = solver->tree->ideas[index];
        Verdict verdict = try_change(solver, base, (Node){node, {idea, soon}});
        bool too_soon = !verdict.sound || verdict.dead > 0 || idea.value == SKILL_BOMB;
        if (too_soon && before.done_at > soon)
            try_change(solver, base, (Node){node, {idea, before.done_at}});
        bool bars_the_way = idea.value == SKILL_BUILD || idea.value == SKILL_BLOCK;
        if (bars_the_way && before.gathered_at > soon)
            try_change(solver, base, (Node){node, {idea, before.gathered_at}});
    }
}

static void extend(LemmingsSolver *solver, int node) {
    LemmingsPlan base;
    recall_plan(solver->tree, node, &base);
    Verdict before = lemmings_trial_run(&solver->trial, &base);
    try_adding(solver, &base, node, before); // first, while the trial's future is still this one
    try_cancelling(solver, &base, node);
    if (before.dead > 0)
        try_postponing(solver, &base, node);
    if (is_near_miss(before))
        try_nudging(solver, &base, node);
}

static int take_most_promising(PlanTree *tree, Budget *budget) {
    int best = NO_PARENT, least = INT32_MAX;
    for (int node = 0; node < tree->count; node++) {
        Rank rank = tree->ranks[node];
        int cost = rank.cost + SAME_SPENDING_COST * tree->spending_uses[rank.spending] +
                   SAME_LIKENESS_COST * tree->likeness_uses[rank.likeness];
        if (rank.cost != CLOSED && cost < least) {
            best = node;
            least = cost;
        }
    }
    budget_spend(budget, tree->count / 8);
    if (best != NO_PARENT) {
        tree->ranks[best].cost = CLOSED;
        tree->spending_uses[tree->ranks[best].spending]++;
        tree->likeness_uses[tree->ranks[best].likeness]++;
    }
    return best;
}

// Where time is the score, opens the hatch as wide as the plan can bear.
static void hurry(LemmingsSolver *solver) {
    const Ledger *ledger = solver->trial.present->ledger;
    LemmingsPlan *attempt = &solver->attempt;
    *attempt = solver->plan;
    int64_t best = colony_score(solver->trial.future.colony);
    for (int rate = ledger->rate; rate > 1 && attempt->count < PLAN_MAX_STEPS; rate--) {
        memmove(attempt->steps + 1, attempt->steps, (size_t)attempt->count++ * sizeof(PlanStep));
        attempt->steps[0] = (PlanStep){{LEMMINGS_FASTER}, ledger->tick};
        Verdict verdict = lemmings_trial_run(&solver->trial, attempt);
        solver->attempts++;
        if (verdict.won && colony_score(solver->trial.future.colony) > best) {
            best = colony_score(solver->trial.future.colony);
            solver->plan = *attempt;
            solver->verdict = verdict;
        }
    }
}

static void search(LemmingsSolver *solver, const Colony *present, Budget *budget) {
    PlanTree *tree = solver->tree;
    solver->state = SOLVER_SEARCHING;
    solver->attempts = 1;
    solver->next_step = solver->plan.count = solver->attempt.count = tree->count = 0;
    solver->verdict = (Verdict){0};
    memset(tree->seen, 0, sizeof tree->seen);
    memset(tree->spending_uses, 0, sizeof tree->spending_uses);
    memset(tree->likeness_uses, 0, sizeof tree->likeness_uses);

    budget_begin(budget, EFFORT_LIMIT, EFFORT_STRIDE);
    lemmings_trial_begin(&solver->trial, present, budget);
    solver->verdict = lemmings_trial_run(&solver->trial, &solver->plan);
    remember(solver, (Node){.parent = NO_PARENT}, solver->verdict);
    for (int node; is_searching(solver) && (node = take_most_promising(tree, budget)) != NO_PARENT;)
        extend(solver, node);
    if (solver->verdict.won && present->ledger->gems > 0)
        hurry(solver);
    solver->state = solver->verdict.won ? SOLVER_SOLVED : SOLVER_STUMPED;
    if (budget->cancelled)
        solver->state = SOLVER_FRESH;
}

Command lemmings_solver_choose(Mind *mind, const World *world) {
    LemmingsSolver *solver = mind->memory;
    const Colony *colony = world->self;
    if (mind->interrupted || solver->state == SOLVER_FRESH)
        search(solver, colony, &mind->budget);
    if (solver->state != SOLVER_SOLVED || solver->next_step == solver->plan.count ||
        solver->plan.steps[solver->next_step].tick > colony->ledger->tick)
        return (Command){0};
    return solver->plan.steps[solver->next_step++].command;
}
