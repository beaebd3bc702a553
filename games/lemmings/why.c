// The line that says why.
#include "lemmings/dispatch.h"
#include "lemmings/picture.h"

static const char *const fate_verbs[FATE_COUNT] = {
    "keep pacing", "get home", "fall too far", "drown", "hit a trap", "fall off", "blow up"};

// "6 get home, 2 drown": the two commonest ends of those who are still in the game.
static void tell_outlook(Pen *pen, const Colony *present, const Outlook *outlook) {
    int counts[FATE_COUNT] = {0};
    for (int id = 0; id < present->ledger->count; id++)
        if (present->lemmings[id].role != ROLE_GONE)
            counts[outlook->future.colony->lemmings[id].fate]++;
    for (int told = 0; told < 2; told++) {
        Fate most = FATE_ALIVE;
        for (Fate fate = FATE_HOME; fate < FATE_COUNT; fate++)
            most = counts[fate] > counts[most] ? fate : most;
        if (counts[most] == 0)
            break;
        Style style = fate_is_death(most) ? INK_RED : most == FATE_HOME ? INK_GREEN : INK_PLAIN;
        pen_print(pen, style, "%s%d %s", told ? ", " : "", counts[most],
                  most == FATE_ALIVE && !outlook->complete ? "march on" : fate_verbs[most]);
        counts[most] = 0;
    }
    pen_print(pen, INK_PLAIN, ".");
}

static void tell_offer(Pen *pen, const Colony *colony, const Preview *offer) {
    const Job *job = &offer->job;
    bool stands = cave_is_foothold(&colony->cave, job->at.x, job->at.y);
    Ghost ghost = {job->skill, body_at(job->at, job->facing, 0)};
    if (offer->taker == NOBODY)
        pen_print(pen, INK_PLAIN, "%s, so it would wait. ",
                  stands ? "Nobody could take it" : "No footing here");
    else if (stands && job->skill >= SKILL_BUILD && !skill_ghost_advance(&colony->cave, &ghost))
        pen_print(pen, INK_PLAIN, "Nothing to %s here. ", lemmings_skills[job->skill].name);
    else if (offer->hire.reason >= DISPATCH_RULES)
        pen_print(pen, INK_PLAIN, "Lemming %d would do it on the spot. ", offer->taker + 1);
    else
        pen_print(pen, INK_PLAIN, "Lemming %d would come, %d step%s. ", offer->taker + 1,
                  offer->hire.steps, text_plural(offer->hire.steps));
    pen_print(pen, INK_PLAIN, "Then ");
    tell_outlook(pen, colony, &offer->with_job);
}

static void tell_hire(Pen *pen, const Colony *colony, const Lemming *lemming) {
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
    if (hire->reason < DISPATCH_RULES)
        pen_print(pen, INK_PLAIN, ", %d step%s away", hire->steps, text_plural(hire->steps));
    pen_print(pen, INK_PLAIN, ".");
}

static void tell_lemming(const LemmingsPicture *picture, const Lemming *lemming) {
    static const char *const ends[FATE_COUNT] = {
        "",           "is home",          "fell too far",  "drowned",
        "hit a trap", "fell off the map", "blew itself up"};
    Scene *scene = picture->scene;
    int id = colony_id(picture->colony, lemming);
    if (lemming->role == ROLE_GONE) {
        pen_print(&scene->why, INK_PLAIN, "Lemming %d %s.", id + 1, ends[lemming->fate]);
    } else if (lemming->role == ROLE_FREE) {
        const Outlook *outlook = &lemmings_preview_as_is(scene->world, scene->view)->as_is;
        Fate fate = outlook->future.colony->lemmings[id].fate;
        pen_print(&scene->why, INK_PLAIN, "Lemming %d has no job, so it marches %s. It will %s.",
                  id + 1, lemming->body.facing == FACING_LEFT ? "left" : "right",
                  fate == FATE_ALIVE && !outlook->complete ? "march on" : fate_verbs[fate]);
    } else {
        tell_hire(&scene->why, picture->colony, lemming);
    }
}

static void tell_hint(Pen *pen, const Scene *scene, const LemmingsSolver *solver) {
    int next = solver->next_step - (scene->mind->intent.action != NO_ACTION);
    if (next == solver->plan.count) {
        pen_print(pen, INK_GOLD, "Hint: nothing more is needed. Just wait.");
        return;
    }
    PlanStep step = solver->plan.steps[next];
    int wait = step.tick - ((const Colony *)scene->world->self)->ledger->tick;
    pen_print(pen, INK_GOLD, "Hint: ");
    if (wait > 0)
        pen_print(pen, INK_GOLD, "in %d tick%s, ", wait, text_plural(wait));
    if (step.command.action == LEMMINGS_POST)
        lemmings_name_job(pen, INK_GOLD | STYLE_BOLD, step.command.value, step.command.option,
                          step.command.at);
    else if (step.command.action == LEMMINGS_CANCEL)
        pen_print(pen, INK_GOLD, "cancel the job at %d,%d", step.command.at.x, step.command.at.y);
    else
        pen_print(pen, INK_GOLD, "open the hatch wider with >");
    pen_print(pen, INK_GOLD, ". It is step 1 of %d in a plan that saves %d.",
              solver->plan.count - next, solver->verdict.saved);
}

// False if the solver has nothing to say.
static bool tell_solver(Scene *scene, const LemmingsSolver *solver) {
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
    tell_outlook(&scene->why, picture->colony,
                 &lemmings_preview_as_is(scene->world, scene->view)->as_is);
}

void lemmings_write_why(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    const Colony *colony = picture->colony;
    const Preview *preview = scene->view->memory;
    const Job *job = picture->pointed_at;
    if (picture->solver && tell_solver(scene, picture->solver))
        return;
    if (picture->inspected)
        tell_lemming(picture, picture->inspected);
    else if (picture->offer)
        tell_offer(&scene->why, colony, picture->offer);
    else if (job && job->worker != NOBODY)
        tell_hire(&scene->why, colony, &colony->lemmings[job->worker]);
    else if (job)
        tell_prospects(picture, "This job waits for a worker. Then ");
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
