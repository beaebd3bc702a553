#include "lemmings/view/why.h"

#include "lemmings/view/scenery.h"
#include "lemmings/view/words.h"

static void tell_offer(LemmingsPicture *picture, const LemmingsView *offer) {
    const LemmingsState *colony = picture->colony;
    const Job *job = &offer->job;
    Pen *pen = &picture->scene->why;
    Tag taker = words_chosen();
    Text outlook = words_outlook(colony, &offer->with_job);
    Style style = offer->with_job.colony->ledger->dead > colony->ledger->dead ? INK_RED : INK_PLAIN;
    bool stands = cave_is_foothold(&colony->cave, job->at.x, job->at.y);
    bool reshapes = job->skill == SKILL_BUILD || lemmings_skills[job->skill].tunnels;
    Ghost ghost = ghost_of(job);
    if (offer->taker == NOBODY) {
        pen_say(pen, style, NULL, "%s, so it would wait. Then %s.",
                stands ? "Nobody could take it" : "No footing here", outlook.text);
        return;
    }
    picture->chosen = &colony->lemmings[offer->taker];
    if (stands && reshapes && !skill_ghost_advance(&colony->cave, &ghost))
        pen_say(pen, style, NULL, "Nothing to %s here. With it, %s.",
                lemmings_skills[job->skill].name, outlook.text);
    else if (!hire_took_a_search(&offer->hire))
        pen_say(pen, style, &taker, "Lemming {1} is on the spot. With it, %s.", outlook.text);
    else
        pen_say(pen, style, &taker, "Lemming {1} is %d step%s away. With it, %s.",
                offer->hire.steps, text_plural(offer->hire.steps), outlook.text);
}

static void tell_job(LemmingsPicture *picture, const Job *job) {
    Scene *scene = picture->scene;
    const LemmingsState *colony = picture->colony;
    Text outlook = words_outlook(colony, lemmings_outlook(scene->world, scene->view));
    if (job->worker == NOBODY) {
        pen_say(&scene->why, INK_PLAIN, NULL,
                "This job has no worker, because %s. As things stand, %s.",
                words_vacancy(picture, job).text, outlook.text);
        return;
    }
    Tag worker = words_chosen();
    picture->chosen = &colony->lemmings[job->worker];
    pen_say(&scene->why, INK_PLAIN, &worker,
            "Lemming {1} has this job, because %s. As things stand, %s.",
            words_hiring(&picture->chosen->hire), outlook.text);
}

void lemmings_write_why(LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    const LemmingsState *colony = picture->colony;
    const Ledger *ledger = colony->ledger;
    const LemmingsView *preview = scene->view->memory;
    if (world_is_over(scene->world))
        pen_say(&scene->why, INK_PLAIN, NULL,
                "The level is over: %d home and %d dead, after %d step%s to jobs.", ledger->saved,
                ledger->dead, ledger->walked, text_plural(ledger->walked));
    else if (scene->world->now->stalled && !colony_has_stock(colony) && !picture->pointed_at)
        pen_say(&scene->why, INK_RED, NULL,
                "They are stuck, and no skills are left: u undoes a job, r restarts.");
    else if (picture->offer)
        tell_offer(picture, picture->offer);
    else if (picture->pointed_at)
        tell_job(picture, picture->pointed_at);
    else if (preview->foreseen && preview->refusal && ledger->stock[scene->view->tool] > 0)
        pen_say(&scene->why, INK_PLAIN, NULL, "%s", preview->refusal);
    else
        pen_say(&scene->why, INK_PLAIN, NULL, "As things stand, %s.",
                words_outlook(colony, lemmings_outlook(scene->world, scene->view)).text);
}
