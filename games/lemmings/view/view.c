#include "lemmings/view/view.h"

#include <stdlib.h>

#include "lemmings/rules/orders.h"

// Worth about half a millisecond, since a preview may be redone for every frame.
enum { OUTLOOK_EFFORT = 40000 };
enum { GEMS_A_JOB = 8 }; // with this many, the dispatcher does most of the thinking

// A little way along the march, since a hole right under a hatch only lengthens the drop.
static Point find_first_site(const LemmingsState *colony) {
    enum { STEPS = 3 };
    const Cave *cave = &colony->cave;
    Point site = colony->hatches[0];
    Body body = march_landing(cave, body_at(site, FACING_RIGHT, 0));
    for (int step = 0; step <= STEPS && cave_is_foothold(cave, body.x, body.y); step++) {
        site = body_point(body);
        body = march_step(cave, body);
    }
    return site;
}

void lemmings_open_view(const World *world, View *view) {
    const LemmingsState *colony = world->self;
    LemmingsView *preview = view->memory = ARENA_NEW(&view->arena, LemmingsView);
    preview->facing = FACING_RIGHT;

    preview->company = ARENA_ARRAY(&view->arena, uint8_t, size_area(colony->cave.size));
    preview->past = colony_new(world->level, &view->arena, &view->arena);
    preview->scratch = colony_new(world->level, &view->arena, &view->arena);
    future_open(&preview->as_is, world->level, &view->arena);
    future_open(&preview->with_job, world->level, &view->arena);

    view->cursor = find_first_site(colony);
    for (int skill = SKILL_COUNT - 1; skill >= 0; skill--)
        if (colony->ledger->stock[skill] > 0)
            view->tool = skill;
}

void lemmings_look_ahead(LemmingsView *preview, Future *future, const LemmingsState *colony) {
    budget_begin(&preview->budget, OUTLOOK_EFFORT, OUTLOOK_EFFORT);
    future_begin(future, colony, &preview->budget);
}

LemmingsView *lemmings_view(const World *world, const View *view) {
    LemmingsView *preview = view->memory;
    if (preview->revision != world->revision) {
        preview->as_is_foreseen = preview->foreseen = preview->is_surveyed = false;
        preview->flooded = (Hire){0};
        preview->compared = (Minutes){0};
    }
    preview->revision = world->revision;
    return preview;
}

static const Future *foresee(const World *world, const View *view, const PlanStep *steps,
                             int count) {
    LemmingsView *preview = lemmings_view(world, view);
    LemmingsState *colony = preview->as_is.colony;
    if (preview->as_is_foreseen && preview->as_is_planned == (count > 0))
        return &preview->as_is;
    preview->as_is_foreseen = true;
    preview->as_is_planned = count > 0;
    lemmings_look_ahead(preview, &preview->as_is, world->self);
    int next = 0;
    do
        for (; next < count && steps[next].tick <= colony->ledger->tick; next++)
            colony_apply(colony, steps[next].command);
    while (future_advance(&preview->as_is));
    return &preview->as_is;
}

const Future *lemmings_outlook(const World *world, const View *view) {
    return foresee(world, view, NULL, 0);
}

const Future *lemmings_forecast(const LemmingsPicture *picture) {
    const Scene *scene = picture->scene;
    const LemmingsMind *solver = picture->solver;
    if (!scene->autopilot || !solver || solver->state != SOLVER_SOLVED)
        return lemmings_outlook(scene->world, scene->view);
    int next = lemmings_next_step(scene);
    return foresee(scene->world, scene->view, solver->plan.steps + next, solver->plan.count - next);
}

int lemmings_next_step(const Scene *scene) {
    const LemmingsMind *solver = scene->mind->memory;
    return solver->next_step - (scene->mind->decided && scene->mind->intent.action != NO_ACTION);
}

bool lemmings_inspects_solver(const Scene *scene) {
    const LemmingsMind *solver = scene->mind->memory;
    const Ledger *ledger = ((const LemmingsState *)scene->world->self)->ledger;
    return scene->view->agent == AGENT_AUTOPILOT && solver &&
           (solver->state != SOLVER_SOLVED || solver->briefing.count > ledger->gems / GEMS_A_JOB);
}

int lemmings_job_number(const LemmingsPicture *picture, const Job *job) {
    const LemmingsState *colony = picture->colony;
    int number = 0;
    for (; picture->briefing && number < picture->briefing->count; number++) {
        const Errand *errand = &picture->briefing->errands[number];
        if (point_equal(errand->job.at, job->at) && errand->started_at > colony->ledger->tick)
            return number + 1;
    }
    const LemmingsState *later = lemmings_forecast(picture)->colony;
    const Order *order = orders_find(later, job);
    if (order && order->turn)
        return order->turn;
    number = max_int(number, later->ledger->jobs_started);
    for (const Job *other = colony->jobs; other <= job; other++) {
        order = orders_find(later, other);
        number += other->skill != SKILL_GEM && !(order && order->turn);
    }
    return number;
}

static int compare_numbers(const void *first, const void *second) {
    return ((const NumberedJob *)first)->number - ((const NumberedJob *)second)->number;
}

int lemmings_list_posted(const LemmingsPicture *picture, NumberedJob jobs[MAX_POSTED]) {
    const LemmingsState *colony = picture->colony;
    int count = 0;
    for (const Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++)
        if (job->skill != SKILL_GEM)
            jobs[count++] = (NumberedJob){*job, lemmings_job_number(picture, job)};
    qsort(jobs, (size_t)count, sizeof *jobs, compare_numbers);
    return count;
}

// What the last frame was about, or else the inspected lemming, the latest worker or the eldest.
Point lemmings_focus(const Scene *scene) {
    const LemmingsState *colony = scene->world->self;
    const LemmingsView *preview = scene->view->memory;
    if (preview->has_focus && scene->view->agent <= AGENT_DISPATCHER)
        return preview->focus;
    int first_choice =
        scene->view->agent > AGENT_DISPATCHER ? scene->view->agent - 1 : colony->ledger->last_hired;
    if (first_choice >= 0 && first_choice < colony->ledger->released &&
        lemming_is_out(&colony->lemmings[first_choice]))
        return body_point(colony->lemmings[first_choice].body);
    for (int id = 0; id < colony->ledger->released; id++)
        if (lemming_is_out(&colony->lemmings[id]))
            return body_point(colony->lemmings[id].body);
    return scene->view->cursor;
}
