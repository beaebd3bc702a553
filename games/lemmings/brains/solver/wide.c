#include "lemmings/brains/solver/wide.h"

#include <string.h>

enum { GUESSES_A_VISIT = 24, SWEPT_A_VISIT = 4, LONGEST_DELAY = 8 };
// A prime larger than any number of ideas or ticks. Striding by it meets every pair of them once,
// in a scattered order.
static const int64_t SWEEP_STRIDE = 2147483647;

typedef struct {
    PlanTree *tree;
    Verdict before;
    int idea_count;
    int32_t first_tick, last_tick; // between which a step can be given
    int16_t stock[SKILL_COUNT];    // that the plan leaves
    bool sets_rate;                // a plan does so once at most, or there would be no end to them
} Visit;

static bool is_in_stock(const Visit *visit, Command idea) {
    return idea.action == LEMMINGS_POST ? visit->stock[idea.value] > 0 : !visit->sets_rate;
}

static const PlanStep *any_step(const Visit *visit) {
    return &visit->tree->base.steps[random_below(&visit->tree->dice, visit->tree->base.count)];
}

static int32_t tick_near(const Visit *visit, int32_t tick) {
    int delay = random_between(&visit->tree->dice, -LONGEST_DELAY, LONGEST_DELAY);
    return clamp_int(tick + delay, visit->first_tick, visit->last_tick);
}

// Most good moments are at once, or about when something else is done.
static int32_t guess_tick(const Visit *visit) {
    Random *dice = &visit->tree->dice;
    int32_t done_at = clamp_int(visit->before.done_at, visit->first_tick, visit->last_tick);
    switch (random_below(dice, 6)) {
    case 0: return visit->first_tick;
    case 1: return visit->tree->base.count ? any_step(visit)->tick : visit->first_tick;
    case 2: return tick_near(visit, done_at);
    case 3: return random_between(dice, visit->first_tick, done_at);
    default: return random_between(dice, visit->first_tick, visit->last_tick);
    }
}

// A job that can do nothing in the cave as it was or as it ends is left to the sweep.
static bool has_work(const Cave *cave, Command idea) {
    Job job = lemmings_job_in(idea);
    Stroke stroke;
    return idea.action != LEMMINGS_POST ||
           !(lemmings_skills[job.skill].tunnels || job.skill == SKILL_BUILD) ||
           skill_stroke(cave, job.skill, body_at(job.at, job.facing, 0), 0, &stroke);
}

// Prefers one whose skill is not used up, counting the step that it replaces, if any.
static Command guess_idea(const Visit *visit, const Command *replaced) {
    enum { MOST_DRAWS = 40 };
    PlanTree *tree = visit->tree;
    const LemmingsState *end = tree->trial->future.colony;
    Command idea;
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        idea = tree->ideas[random_below(&tree->dice, visit->idea_count)];
        bool in_stock = is_in_stock(visit, idea) || (replaced && replaced->value == idea.value);
        if (in_stock && (has_work(&end->cave, idea) || has_work(&tree->trial->present->cave, idea)))
            break;
    }
    return idea;
}

static Revision guess_addition(const Visit *visit) {
    Command idea = guess_idea(visit, NULL);
    return (Revision){{idea, guess_tick(visit)}};
}

static Command idea_beside(const Visit *visit, Command job) {
    Random *dice = &visit->tree->dice;
    const Cave *cave = &visit->tree->trial->present->cave;
    Point at = {job.at.x + random_between(dice, -2, 2), job.at.y};
    if (!cave_is_foothold(cave, at.x, at.y) || at.x == job.at.x)
        at.y += random_between(dice, -1, 1);
    if (point_equal(at, job.at) || !size_contains(cave->size, at))
        job.option = job.option == POST_EAST ? POST_WEST : POST_EAST;
    else
        job.at = at;
    return job;
}

static Revision guess_revision(const Visit *visit) {
    PlanTree *tree = visit->tree;
    bool can_add = colony_has_stock(tree->trial->future.colony);
    if (tree->base.count == 0 || random_percent(&tree->dice, can_add ? 50 : 4))
        return guess_addition(visit);
    const PlanStep *old = any_step(visit);
    Revision revision = {*old, CHANGE_RETIME, (int32_t)(old - tree->base.steps)};
    switch (old->command.action == LEMMINGS_POST ? random_below(&tree->dice, 9) : 0) {
    case 0: revision.change = CHANGE_DROP; break;
    case 1: revision.step.tick = tick_near(visit, old->tick); break;
    case 2:
    case 3: revision.step.tick = guess_tick(visit); break;
    case 4:
    case 5:
        revision.change = CHANGE_SHIFT;
        revision.step.command = idea_beside(visit, old->command);
        break;
    default:
        revision.change = CHANGE_REPLACE;
        revision.step = (PlanStep){guess_idea(visit, &old->command), old->tick};
        if (random_percent(&tree->dice, 50))
            revision.step.tick = guess_tick(visit);
    }
    return revision;
}

// Guessing may miss a plan for ever, so each visit also takes the next few of all additions.
// False once there are none left.
static bool sweep(const Visit *visit, int64_t *swept) {
    PlanTree *tree = visit->tree;
    int64_t ticks = visit->last_tick - visit->first_tick + 1, total = visit->idea_count * ticks;
    for (int tried = 0; tried < SWEPT_A_VISIT && *swept < total; ++*swept) {
        int64_t pair = *swept * SWEEP_STRIDE % total;
        PlanStep step = {tree->ideas[pair / ticks], visit->first_tick + (int32_t)(pair % ticks)};
        if (!budget_spend(tree->trial->budget, 1))
            break;
        if (is_in_stock(visit, step.command)) {
            tree_try(tree, (Revision){step});
            tried++;
        }
    }
    return *swept < total;
}

void wide_extend(PlanTree *tree, int node) {
    Visit visit = {tree, tree_visit(tree, node), .first_tick = tree->trial->present->ledger->tick};
    visit.last_tick = max_int(visit.first_tick, tree->trial->future.colony->ledger->tick - 1);
    memcpy(visit.stock, tree->trial->future.colony->ledger->stock, sizeof visit.stock);
    for (int index = 0; index < tree->base.count; index++)
        visit.sets_rate |= tree->base.steps[index].command.action == LEMMINGS_RATE;
    visit.idea_count =
        sites_list_everything(&tree->trial->future, tree->trial->present, tree->ideas);
    if (visit.idea_count == 0)
        return;
    Revision guesses[GUESSES_A_VISIT]; // all are made while the trial's future is still this one
    for (int guess = 0; guess < GUESSES_A_VISIT; guess++)
        guesses[guess] = guess_revision(&visit);
    for (int guess = 0; guess < GUESSES_A_VISIT; guess++)
        if (guesses[guess].change == CHANGE_DROP || !visit.sets_rate ||
            guesses[guess].step.command.action != LEMMINGS_RATE)
            tree_try(tree, guesses[guess]);
    if (sweep(&visit, &tree->nodes[node].swept))
        best_first_reopen(&tree->frontiers[BREADTH_WIDE].search, node);
}
