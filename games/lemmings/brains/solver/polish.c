#include "lemmings/brains/solver/polish.h"

static bool wins_with(PlanTree *tree, Revision revision) {
    plan_copy(&tree->attempt, &tree->base);
    tree_revise(&tree->attempt, &revision);
    return trial_run(tree->trial, &tree->attempt, NO_STEP).won;
}

// A job of the player's that is cancelled may serve in place of one of the plan's.
static bool wins_keeping_players_job(PlanTree *tree, int cancellation) {
    const Job *job = colony_job_at(tree->trial->present, tree->base.steps[cancellation].command.at);
    for (int index = cancellation + 1; job && index < tree->base.count; index++) {
        Command own = tree->base.steps[index].command;
        if (own.action != LEMMINGS_POST || own.value != job->skill)
            continue;
        plan_copy(&tree->attempt, &tree->base);
        plan_remove(&tree->attempt, index);
        plan_remove(&tree->attempt, cancellation);
        if (trial_run(tree->trial, &tree->attempt, NO_STEP).won)
            return true;
    }
    return false;
}

// Dropping one step may leave another with nothing to do, so each success starts the count again.
static void drop_idle_steps(PlanTree *tree) {
    for (int index = tree->base.count - 1; index >= 0; index--) {
        bool cancels = tree->base.steps[index].command.action == LEMMINGS_CANCEL;
        if (wins_with(tree, (Revision){.change = CHANGE_DROP, index}) ||
            (cancels && wins_keeping_players_job(tree, index))) {
            plan_copy(&tree->base, &tree->attempt);
            index = tree->base.count;
        }
    }
}

// A guessed tick is often a needless wait, so each job is posted with the one before if it can be.
static void post_sooner(PlanTree *tree) {
    for (int index = 0; index < tree->base.count; index++) {
        PlanStep step = tree->base.steps[index];
        step.tick = index ? tree->base.steps[index - 1].tick : tree->trial->present->ledger->tick;
        if (step.tick < tree->base.steps[index].tick &&
            wins_with(tree, (Revision){step, CHANGE_RETIME, index}))
            plan_copy(&tree->base, &tree->attempt);
    }
}

// Where time is the score, opens the hatch as wide as the plan can bear.
static void hurry(PlanTree *tree) {
    const Ledger *ledger = tree->trial->present->ledger;
    trial_run(tree->trial, &tree->base, NO_STEP);
    int64_t most = colony_score(tree->trial->future.colony);
    for (int rate = ledger->rate - 1; rate > 0 && tree->base.count < tree->base.capacity; rate--) {
        PlanStep step = {{LEMMINGS_RATE, .value = rate}, ledger->tick};
        if (wins_with(tree, (Revision){step}) && colony_score(tree->trial->future.colony) > most) {
            most = colony_score(tree->trial->future.colony);
            plan_copy(&tree->best, &tree->attempt);
        }
    }
}

void polish_winner(PlanTree *tree) {
    plan_copy(&tree->base, &tree->best);
    drop_idle_steps(tree);
    post_sooner(tree);
    drop_idle_steps(tree);
    plan_copy(&tree->best, &tree->base);
    if (tree->trial->present->ledger->gems > 0)
        hurry(tree);
}
