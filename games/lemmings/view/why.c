#include "lemmings/view/why.h"

#include "engine/scene.h"

// A Fate, or else what one who is left alive goes on doing; FATE_ALIVE is pacing.
enum { END_BLOCKING = FATE_COUNT, END_UNKNOWN, END_COUNT };

// clang-format off
static const struct {
    const char *many, *one, *past;
} ends[END_COUNT] = {
    [FATE_ALIVE]   = {"keep pacing",  "keeps pacing"},
    [FATE_HOME]    = {"get home",     "gets home",     "is home"},
    [FATE_SPLAT]   = {"fall too far", "falls too far", "fell too far"},
    [FATE_DROWNED] = {"drown",        "drowns",        "drowned"},
    [FATE_TRAPPED] = {"hit a trap",   "hits a trap",   "hit a trap"},
    [FATE_LOST]    = {"fall off",     "falls off",     "fell off the map"},
    [FATE_BOMBED]  = {"blow up",      "blows up",      "blew itself up"},
    [END_BLOCKING] = {"stay to block", "stays to block"},
    [END_UNKNOWN]  = {"march on",     "marches on"},
};
// clang-format on

static int end_of(const Future *outlook, int id) {
    const Lemming *lemming = &outlook->colony->lemmings[id];
    if (lemming->role == ROLE_GONE)
        return lemming->fate;
    if (lemming_is_blocker(lemming))
        return END_BLOCKING;
    return outlook->colony->ledger->settled ? FATE_ALIVE : END_UNKNOWN;
}

// "6 get home, 2 drown": the two commonest ends of those who are still in the game.
static void tell_outlook(Pen *pen, const LemmingsState *present, const Future *outlook) {
    int counts[END_COUNT] = {0};
    for (int id = 0; id < present->ledger->count; id++)
        if (present->lemmings[id].role != ROLE_GONE)
            counts[end_of(outlook, id)]++;
    for (int told = 0; told < 2; told++) {
        int most = 0;
        for (int end = 1; end < END_COUNT; end++)
            most = counts[end] > counts[most] ? end : most;
        if (counts[most] == 0)
            break;
        Style style = most == FATE_HOME ? INK_GREEN : ends[most].past ? INK_RED : INK_PLAIN;
        pen_print(pen, style, "%s%d %s", told ? ", " : "", counts[most],
                  counts[most] == 1 ? ends[most].one : ends[most].many);
        counts[most] = 0;
    }
    pen_print(pen, INK_PLAIN, ".");
}

static void tell_offer(Pen *pen, const LemmingsState *colony, const LemmingsView *offer) {
    const Job *job = &offer->job;
    bool stands = cave_is_foothold(&colony->cave, job->at.x, job->at.y);
    bool reshapes = job->skill == SKILL_BUILD || lemmings_skills[job->skill].tunnels;
    Ghost ghost = {job->skill, body_at(job->at, job->facing, 0)};
    if (offer->taker == NOBODY)
        pen_print(pen, INK_PLAIN, "%s, so it would wait. ",
                  stands ? "Nobody could take it" : "No footing here");
    else if (stands && reshapes && !skill_ghost_advance(&colony->cave, &ghost))
        pen_print(pen, INK_PLAIN, "Nothing to %s here. ", lemmings_skills[job->skill].name);
    else if (!hire_took_a_search(&offer->hire))
        pen_print(pen, INK_PLAIN, "Lemming %d is on the spot. ", offer->taker + 1);
    else
        pen_print(pen, INK_PLAIN, "Lemming %d is %d step%s away. ", offer->taker + 1,
                  offer->hire.steps, text_plural(offer->hire.steps));
    pen_print(pen, INK_PLAIN, "%s", offer->taker == NOBODY ? "Then " : "With it, ");
    tell_outlook(pen, colony, &offer->with_job);
}

static void tell_hire(Pen *pen, const LemmingsState *colony, const Lemming *lemming) {
    const Hire *hire = &lemming->hire;
    bool walking = lemming->role == ROLE_ASSIGNED;
    pen_print(pen, INK_PLAIN, "Lemming %d %s the %s%s at %d,%d: ", colony_id(colony, lemming) + 1,
              walking ? "gets" : "got", hire->urgent ? "urgent " : "",
              lemmings_skills[hire->skill].name, hire->site.x, hire->site.y);
    static const char *const reasons[] = {[DISPATCH_STRAIGHT] = "it looked nearest",
                                          [DISPATCH_FLOOD] = "the nearest on foot",
                                          [DISPATCH_OPTIMAL] = "best for all jobs",
                                          [CHOSEN_BY_HAND] = "it was standing there",
                                          [CHOSEN_IN_PASSING] = "its own work led there"};
    pen_print(pen, INK_PLAIN, "%s", reasons[hire->reason]);
    if (hire_took_a_search(hire))
        pen_print(pen, INK_PLAIN, ", %d step%s away", hire->steps, text_plural(hire->steps));
    pen_print(pen, INK_PLAIN, ".");
}

static void tell_lemming(const LemmingsPicture *picture, const Lemming *lemming) {
    Scene *scene = picture->scene;
    int id = colony_id(picture->colony, lemming);
    if (lemming->role == ROLE_GONE) {
        pen_print(&scene->why, INK_PLAIN, "Lemming %d %s.", id + 1, ends[lemming->fate].past);
    } else if (lemming->role == ROLE_FREE) {
        const Future *outlook = lemmings_outlook(scene->world, scene->view);
        pen_print(&scene->why, INK_PLAIN, "Lemming %d has no job, so it marches %s. It will %s.",
                  id + 1, lemming->body.facing == FACING_LEFT ? "left" : "right",
                  ends[end_of(outlook, id)].many);
    } else {
        tell_hire(&scene->why, picture->colony, lemming);
    }
}

static void tell_hint(Pen *pen, const Scene *scene, const LemmingsMind *solver) {
    int next = solver->next_step - (scene->mind->intent.action != NO_ACTION);
    if (next == solver->plan.count) {
        pen_print(pen, INK_GOLD, "Hint: nothing more is needed. Just wait.");
        return;
    }
    PlanStep step = solver->plan.steps[next];
    int wait = step.tick - ((const LemmingsState *)scene->world->self)->ledger->tick;
    pen_print(pen, INK_GOLD, "Hint: ");
    if (wait > 0)
        pen_print(pen, INK_GOLD, "in %d tick%s, ", wait, text_plural(wait));
    pen_print(pen, INK_GOLD | STYLE_BOLD, "%s",
              command_print(scene->world->game->actions, step.command).text);
    if (step.command.action == LEMMINGS_RATE)
        pen_print(pen, INK_GOLD, " (press >)");
    const LemmingsView *preview = scene->view->memory;
    if (step.command.action == LEMMINGS_POST && lemmings_skills[step.command.value].directed &&
        lemmings_job_in(step.command).facing != preview->facing)
        pen_print(pen, INK_GOLD, " (e flips)");
    pen_print(pen, INK_GOLD, ". Step 1 of %d in a plan that saves %d.", solver->plan.count - next,
              solver->verdict.saved);
}

// False if the solver has nothing to say.
static bool tell_solver(Scene *scene, const LemmingsMind *solver) {
    if (solver->state == SOLVER_SEARCHING)
        pen_print(&scene->why, INK_PLAIN,
                  "Trying plan %d in the real rules. The best so far saves %d.", solver->attempts,
                  solver->verdict.saved);
    else if (solver->state == SOLVER_STUMPED)
        pen_print(&scene->why, INK_RED,
                  "The solver tried %d plan%s and found no way to win from here.", solver->attempts,
                  text_plural(solver->attempts));
    else if (!scene->autopilot)
        tell_hint(&scene->why, scene, solver);
    return solver->state != SOLVER_SOLVED || !scene->autopilot;
}

static void tell_prospects(const LemmingsPicture *picture, const char *opening) {
    Scene *scene = picture->scene;
    pen_print(&scene->why, INK_PLAIN, "%s", opening);
    tell_outlook(&scene->why, picture->colony, lemmings_outlook(scene->world, scene->view));
}

void lemmings_write_why(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    const LemmingsState *colony = picture->colony;
    const LemmingsView *preview = scene->view->memory;
    const Job *job = picture->pointed_at;
    if (picture->solver && tell_solver(scene, picture->solver))
        return;
    if (picture->inspected)
        tell_lemming(picture, picture->inspected);
    else if (!scene->autopilot && scene->world->now->stalled && !colony_has_stock(colony) && !job)
        pen_print(&scene->why, INK_RED,
                  "They are stuck, and no skills are left: u undoes a job, r restarts.");
    else if (picture->offer)
        tell_offer(&scene->why, colony, picture->offer);
    else if (job && job->worker != NOBODY)
        tell_hire(&scene->why, colony, &colony->lemmings[job->worker]);
    else if (job)
        tell_prospects(picture, "This job has no worker yet. As things stand, ");
    else if (!scene->autopilot && preview->foreseen && preview->refusal &&
             colony->ledger->stock[scene->view->tool] > 0 && !world_is_over(scene->world))
        pen_print(&scene->why, INK_PLAIN, "%s", preview->refusal);
    else if (colony->ledger->last_hired != NOBODY)
        tell_hire(&scene->why, colony, &colony->lemmings[colony->ledger->last_hired]);
    else if (world_is_over(scene->world))
        pen_print(&scene->why, INK_PLAIN, "No job was given out, so the lemmings only marched.");
    else
        tell_prospects(picture, "No job has a worker yet. As things stand, ");
}
