#include "lemmings/brains/solver/narrow.h"

static void try_cancelling_job(PlanTree *tree, const Job *job) {
    PlanStep step = {{LEMMINGS_CANCEL, job->at}, tree->trial->present->ledger->tick};
    if (job->skill != SKILL_GEM)
        tree_try(tree, (Revision){step});
}

void narrow_clear_slate(PlanTree *tree) {
    const LemmingsState *present = tree->trial->present;
    for (int index = 0; index < present->ledger->job_count && tree_is_growing(tree); index++) {
        tree->node = tree_size(tree) - 1;
        tree_recall(tree, tree->node, &tree->base);
        try_cancelling_job(tree, &present->jobs[index]);
    }
}

// The player's own jobs may be the mistake, or hold stock that is needed elsewhere.
static void try_cancelling(PlanTree *tree) {
    const LemmingsState *present = tree->trial->present;
    const LemmingsPlan *base = &tree->base;
    if (base->count > 0 && base->steps[base->count - 1].command.action != LEMMINGS_CANCEL)
        return;
    for (int index = 0; index < present->ledger->job_count; index++)
        try_cancelling_job(tree, &present->jobs[index]);
}

// The need for a job often shows only in the deaths that an earlier one causes, as with a landing
// under a new shaft. The cure is to do that earlier one last.
static void try_postponing(PlanTree *tree) {
    const LemmingsPlan *base = &tree->base;
    for (int index = 0; index + 1 < base->count && tree_is_growing(tree); index++) {
        PlanStep later = base->steps[index];
        if (later.command.action == LEMMINGS_CANCEL)
            continue;
        plan_copy(&tree->attempt, base);
        plan_remove(&tree->attempt, index);
        Verdict without = trial_run(tree->trial, &tree->attempt, tree->attempt.count - 1);
        later.tick = without.done_at;
        if (without.sound && later.tick >= base->steps[base->count - 1].tick)
            tree_try(tree, (Revision){later, CHANGE_RETIME, index});
    }
}

// Moving a job by one tile changes how the crowd is spaced when it comes to the next.
static void try_shifting(PlanTree *tree) {
    for (int index = 0; index < tree->base.count; index++) {
        for (int side = FACING_LEFT; side <= FACING_RIGHT; side += 2) {
            PlanStep beside = tree->base.steps[index];
            beside.command.at.x += side;
            if (beside.command.action == LEMMINGS_POST &&
                size_contains(tree->trial->present->cave.size, beside.command.at))
                tree_try(tree, (Revision){beside, CHANGE_SHIFT, index});
        }
    }
}

// A job waits until it can be reached, so most are simply posted with the one before. If that is
// too soon, as with opening a pen, it is tried again for when all earlier work is done. A stair or
// a blocker may bar the way to latecomers, so those are also tried once the crowd has gathered.
// What helps one lemming past a wall or a drop may be what all of them need.
static void try_adding(PlanTree *tree, Verdict before) {
    const LemmingsPlan *base = &tree->base;
    int count = sites_list_ideas(&tree->trial->future, tree->ideas);
    Ledger left = *tree->trial->future.colony->ledger;
    int32_t soon =
        base->count ? base->steps[base->count - 1].tick : tree->trial->present->ledger->tick;
    for (int index = 0; index < count; index++) {
        Command idea = tree->ideas[index];
        Verdict verdict = tree_try(tree, (Revision){{idea, soon}});
        bool too_soon = !verdict.sound || verdict.dead > 0 || idea.value == SKILL_BOMB;
        if (too_soon && before.done_at > soon)
            tree_try(tree, (Revision){{idea, before.done_at}});
        bool bars_the_way = idea.value == SKILL_BUILD || idea.value == SKILL_BLOCK;
        if (bars_the_way && before.gathered_at > soon)
            tree_try(tree, (Revision){{idea, before.gathered_at}});
        if (lemmings_skills[idea.value].talent && left.stock[idea.value] > 1)
            tree_try(tree, (Revision){{idea, soon, .is_standing = true}});
    }
}

void narrow_extend(PlanTree *tree, int node) {
    Verdict before = tree_visit(tree, node);
    try_adding(tree, before); // first, while the trial's future is still this one
    try_cancelling(tree);
    if (before.dead > 0)
        try_postponing(tree);
    if (verdict_is_near_miss(before))
        try_shifting(tree);
}
