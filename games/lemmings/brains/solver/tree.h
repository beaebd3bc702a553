// Every plan that the solver has kept, each as one change to its parent. Two searches share them,
// so that either can build on what the other finds.
#ifndef LEMMINGS_BRAINS_SOLVER_TREE_H
#define LEMMINGS_BRAINS_SOLVER_TREE_H

#include "ai/best_first.h"
#include "lemmings/brains/solver/sites.h"
#include "lemmings/brains/solver/trial.h"

enum { MAX_PLANS = 1 << 16, PLAN_BUCKETS = 1 << 16, TRIED_SLOTS = 1 << 18 };

typedef enum { BREADTH_NARROW, BREADTH_WIDE, BREADTHS } Breadth;

// All but the first are made to step `index`.
typedef enum { CHANGE_ADD, CHANGE_RETIME, CHANGE_SHIFT, CHANGE_REPLACE, CHANGE_DROP } Change;

typedef struct {
    PlanStep step;
    Change change;
    int32_t index;
} Revision;

typedef struct {
    Revision revision;
    uint16_t spending, likeness; // its verdict's, as buckets
    int64_t swept; // how many of all its possible additions the wide search has been through
} PlanNode;

// One search's open list, and how often it has extended plans of each kind.
typedef struct {
    BestFirst search;
    int32_t spending_uses[PLAN_BUCKETS], likeness_uses[PLAN_BUCKETS];
    int64_t spent;
} Frontier;

// Told of each plan that is extended, with no revision, and of each that is tried.
typedef void TreeWatch(void *watcher, int node, const Revision *revision, Verdict verdict);

typedef struct {
    Trial *trial;
    PlanNode nodes[MAX_PLANS];
    Frontier frontiers[BREADTHS];
    uint32_t tried[TRIED_SLOTS]; // hashes of plans; a later one may take an earlier one's slot
    bool merges;                 // plans that come to the same end are one node
    Breadth breadth;             // of the search whose turn it is
    int node;                    // being extended
    LemmingsPlan base, attempt;  // its plan, and the one being tried
    LemmingsPlan best;
    Verdict verdict; // on the best
    int attempts;
    Random dice;
    Command ideas[MAX_IDEAS];
    TreeWatch *watch; // optional
    void *watcher;
} PlanTree;

PlanTree *tree_new(const Level *level, Arena *arena);
// Forgets all, and tries the empty plan as the root.
void tree_plant(PlanTree *tree, const LemmingsState *present, Budget *budget);
// Has the wide search go over every node again, keeping each plan even if another ends like it.
void tree_stop_merging(PlanTree *tree);
// Makes a node's plan the base, and plays it, so that the trial shows how it ends.
Verdict tree_visit(PlanTree *tree, int node);
// Tries the base with one change, unless it has been tried, and keeps it if it ends in a new way.
Verdict tree_try(PlanTree *tree, Revision revision);
// The plan at a node.
void tree_recall(const PlanTree *tree, int node, LemmingsPlan *plan);
// Returns the index of the new step, or NO_STEP.
int tree_revise(LemmingsPlan *plan, const Revision *revision);

static inline bool tree_is_growing(const PlanTree *tree) {
    return !tree->verdict.won && !budget_exhausted(tree->trial->budget);
}

static inline int tree_size(const PlanTree *tree) {
    return tree->frontiers[BREADTH_WIDE].search.count;
}

#endif
