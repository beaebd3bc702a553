#include "lemmings/brains/solver/tree.h"

#include <string.h>

enum { REVISION_EFFORT = 10 };
// In a verdict's shortfall. Without it, spare stock fills the wide search with aimless jobs.
enum { WIDE_STEP_COST = 4 };

PlanTree *tree_new(const Level *level, Arena *arena) {
    PlanTree *tree = ARENA_NEW(arena, PlanTree);
    tree->trial = trial_new(level, arena);
    for (int breadth = 0; breadth < BREADTHS; breadth++)
        best_first_init(&tree->frontiers[breadth].search, MAX_PLANS, arena);
    tree->base = plan_new(level, arena);
    tree->attempt = plan_new(level, arena);
    tree->best = plan_new(level, arena);
    return tree;
}

// Cancellations go first, since they free the tiles and the stock that jobs need.
int tree_revise(LemmingsPlan *plan, const Revision *revision) {
    if (revision->change != CHANGE_ADD)
        plan_remove(plan, revision->index);
    if (revision->change == CHANGE_DROP)
        return NO_STEP;
    int index = revision->change == CHANGE_SHIFT ? revision->index
                : revision->step.command.action == LEMMINGS_CANCEL
                    ? 0
                    : plan_count_until(plan, revision->step.tick);
    plan_insert(plan, index, revision->step);
    return index;
}

void tree_recall(const PlanTree *tree, int node, LemmingsPlan *plan) {
    int parent = tree->frontiers[BREADTH_WIDE].search.nodes[node].parent;
    plan->count = 0;
    if (parent == BEST_FIRST_NONE)
        return;
    tree_recall(tree, parent, plan);
    tree_revise(plan, &tree->nodes[node].revision);
}

// The narrow search has no use for a plan with no stock left, unless it only needs adjusting. Of
// the wide search's many finds it takes up only those that are as good as any.
static bool is_worth_narrowing(const PlanTree *tree, Verdict verdict) {
    if (tree->breadth == BREADTH_WIDE && verdict.shortfall > tree->verdict.shortfall)
        return false;
    return verdict_is_near_miss(verdict) || colony_has_stock(tree->trial->future.colony);
}

static void keep_attempt(PlanTree *tree, Revision revision, Verdict verdict) {
    BestFirstNode found = {tree->merges ? verdict.identity : plan_hash(&tree->attempt), tree->node,
                           .estimate = verdict.shortfall};
    BestFirst *narrow = &tree->frontiers[BREADTH_NARROW].search;
    BestFirstNode priced = found;
    priced.estimate += WIDE_STEP_COST * tree->attempt.count;
    int node = best_first_add(&tree->frontiers[BREADTH_WIDE].search, priced);
    if (node == BEST_FIRST_NONE)
        return;
    best_first_add(narrow, found);
    if (node > 0 && !is_worth_narrowing(tree, verdict))
        best_first_close(narrow, node);
    tree->nodes[node] = (PlanNode){revision, (uint16_t)(verdict.spending % PLAN_BUCKETS),
                                   (uint16_t)(verdict.likeness % PLAN_BUCKETS)};
}

static Verdict run_attempt(PlanTree *tree, int newest) {
    Verdict verdict = trial_run(tree->trial, &tree->attempt, newest);
    if (tree->attempts++ == 0 || verdict_beats(verdict, tree->verdict)) {
        plan_copy(&tree->best, &tree->attempt);
        tree->verdict = verdict;
    }
    return verdict;
}

void tree_plant(PlanTree *tree, const LemmingsState *present, Budget *budget) {
    for (Frontier *frontier = tree->frontiers; frontier < tree->frontiers + BREADTHS; frontier++) {
        best_first_begin(&frontier->search);
        memset(frontier->spending_uses, 0, sizeof frontier->spending_uses);
        memset(frontier->likeness_uses, 0, sizeof frontier->likeness_uses);
        frontier->spent = 0;
    }
    memset(tree->tried, 0, sizeof tree->tried);
    tree->merges = true;
    tree->breadth = BREADTH_NARROW;
    tree->node = BEST_FIRST_NONE;
    tree->attempts = tree->attempt.count = 0;
    tree->verdict = (Verdict){0};
    tree->dice = random_seeded(0, 0); // so that a position always gets the same answer
    trial_begin(tree->trial, present, budget);
    keep_attempt(tree, (Revision){0}, run_attempt(tree, NO_STEP));
}

void tree_stop_merging(PlanTree *tree) {
    tree->merges = false;
    memset(tree->tried, 0, sizeof tree->tried);
    for (int node = 0; node < tree_size(tree); node++) {
        tree->nodes[node].swept = 0;
        best_first_reopen(&tree->frontiers[BREADTH_WIDE].search, node);
    }
}

Verdict tree_visit(PlanTree *tree, int node) {
    tree->node = node;
    tree_recall(tree, node, &tree->base);
    Verdict verdict = trial_run(tree->trial, &tree->base, NO_STEP);
    if (tree->watch)
        tree->watch(tree->watcher, node, NULL, verdict);
    return verdict;
}

static bool is_untried(PlanTree *tree) {
    uint64_t hash = plan_hash(&tree->attempt);
    uint32_t *slot = &tree->tried[hash % TRIED_SLOTS], before = *slot;
    *slot = (uint32_t)(hash >> 32);
    return *slot != before;
}

Verdict tree_try(PlanTree *tree, Revision revision) {
    bool is_full = revision.change == CHANGE_ADD && tree->base.count == tree->base.capacity;
    budget_spend(tree->trial->budget, REVISION_EFFORT + tree->base.count);
    if (is_full || !tree_is_growing(tree))
        return (Verdict){0};
    plan_copy(&tree->attempt, &tree->base);
    int newest = tree_revise(&tree->attempt, &revision);
    if (!is_untried(tree))
        return (Verdict){0};
    Verdict verdict = run_attempt(tree, newest);
    if (tree->watch)
        tree->watch(tree->watcher, tree->node, &revision, verdict);
    if (verdict.sound)
        keep_attempt(tree, revision, verdict);
    return verdict;
}
