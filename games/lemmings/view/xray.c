#include "lemmings/view/xray.h"

#include "lemmings/view/film.h"
#include "lemmings/view/view.h"
#include "lemmings/view/xray_flood.h"
#include "lemmings/view/xray_hungarian.h"
#include "lemmings/view/xray_solver.h"
#include "lemmings/view/xray_straight.h"

enum { EFFORT_STRIDE = 4000, LOOK_AHEAD_EFFORT = 2000000 };

// The worker's own search. The minutes are needed for all but a flood, and hold one round only.
static const char *record_hire(const Scene *scene, Xray *xray, const LemmingsState *colony,
                               int id) {
    const Hire *hire = &colony->lemmings[id].hire;
    const Minutes *minutes = &colony->ledger->minutes;
    if (!hire_took_a_search(hire))
        return hire->mixes ? "This lemming was on the spot, so its job took no search."
                           : "This lemming has had no job, so no search has chosen it.";
    bool is_minuted = hire->tick == minutes->tick && hire->reason == minutes->rule;
    if (is_minuted && hire->reason == DISPATCH_OPTIMAL)
        return xray_hungarian_record(scene, xray, colony);
    if (is_minuted && hire->reason == DISPATCH_STRAIGHT)
        return xray_straight_record(scene, xray, colony);
    return xray_flood_record(scene, xray, colony, *hire);
}

// Until it has hired anyone, the dispatcher's x-ray is of the first round to come.
static const LemmingsState *find_round(const Scene *scene, Xray *xray) {
    const LemmingsState *present = scene->world->self;
    if (present->ledger->minutes.opening_count > 0 || present->ledger->job_count == 0)
        return present;
    Future future;
    future_open(&future, scene->world->level, &xray->arena);
    budget_begin(&xray->budget, LOOK_AHEAD_EFFORT, EFFORT_STRIDE);
    future_begin(&future, present, &xray->budget);
    while (future.colony->ledger->minutes.opening_count == 0 && future_advance(&future))
        continue;
    bool is_found =
        future.colony->ledger->minutes.opening_count > 0 && !budget_exhausted(&xray->budget);
    return is_found ? future.colony : present;
}

static const char *record_dispatcher(const Scene *scene, Xray *xray) {
    const LemmingsState *colony = find_round(scene, xray);
    const Minutes *minutes = &colony->ledger->minutes;
    budget_begin(&xray->budget, BUDGET_UNLIMITED, EFFORT_STRIDE);
    if (minutes->opening_count > 0 && minutes->rule == DISPATCH_OPTIMAL)
        return xray_hungarian_record(scene, xray, colony);
    if (minutes->opening_count > 0 && minutes->rule == DISPATCH_STRAIGHT)
        return xray_straight_record(scene, xray, colony);
    int worker = rerun_last_searched(colony);
    if (worker != NOBODY)
        return xray_flood_record(scene, xray, colony, colony->lemmings[worker].hire);
    if (colony->ledger->job_count == 0)
        return "The dispatcher has had nothing to search for: post a job, away from any lemming.";
    return xray_flood_record(scene, xray, colony, rerun_vacancy(colony, colony->jobs));
}

const char *lemmings_xray(const Scene *scene, Xray *xray) {
    const LemmingsState *colony = scene->world->self;
    int agent = scene->view->agent;
    budget_begin(&xray->budget, BUDGET_UNLIMITED, EFFORT_STRIDE);
    if (lemmings_inspects_solver(scene))
        return xray_solver_record(scene, xray);
    if (agent > AGENT_DISPATCHER && agent <= colony->ledger->released)
        return record_hire(scene, xray, colony, agent - 1);
    return record_dispatcher(scene, xray);
}

void lemmings_draw_xray(Scene *scene) {
    ((const Film *)scene->xray->memory)->draw(scene);
}
