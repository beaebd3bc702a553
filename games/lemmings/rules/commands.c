#include "lemmings/rules/commands.h"

#include "lemmings/agents/dispatch.h"
#include "lemmings/rules/tick.h"

static const char *check_site(const LemmingsState *colony, const Job *job) {
    const Cave *cave = &colony->cave;
    int x = job->at.x, y = job->at.y;
    if (colony_job_at(colony, job->at))
        return "There is a job here already.";
    if (colony->ledger->job_count - colony->ledger->gems_left >= MAX_POSTED)
        return "Too many jobs are waiting: cancel one first.";
    if (!cave_is_harmless(cave, x, y) && !cave_is_soft(cave, x, y))
        return "No lemming can ever stand there.";
    if (job->skill == SKILL_BLOCK && cave_has_blocker(cave, x, y))
        return "There is a blocker here already.";
    int ahead = job->skill == SKILL_DIG ? x : x + job->facing;
    int level = job->skill == SKILL_BASH ? y : y + 1;
    if (lemmings_skills[job->skill].tunnels && cave_ground(cave, ahead, level) == GROUND_STEEL)
        return "Steel stops all digging.";
    return NULL;
}

// A talent is learnt at once, even in mid-air, and interrupts nothing.
static void teach(LemmingsState *colony, Lemming *lemming, const Job *job) {
    int talent = lemmings_skills[job->skill].talent;
    lemming->body.talents |= (uint8_t)talent;
    lemming->shadow.talents = lemming->body.talents;
    if (talent == TALENT_FLOAT)
        lemming->body.fallen = lemming->shadow.fallen = 0;
    lemming->route.length = 0;
    if (lemming->role == ROLE_ASSIGNED && lemming->hire.skill == job->skill)
        colony_set_free(colony, lemming);
    if (lemming->role != ROLE_FREE)
        return;
    Job taught = *job;
    dispatch_appoint(colony, &taught, lemming, CHOSEN_BY_HAND);
    lemming->role = ROLE_FREE;
    if (body_stands(&colony->cave, lemming->body))
        lemming->body.facing = job->facing;
}

// A lemming in mid-air takes its job down to where it will land.
static const char *check_lemming(const LemmingsState *colony, const Lemming *lemming, Job *job) {
    if (lemming_is_blocker(lemming) && job->skill != SKILL_BOMB)
        return "A blocker takes only a bomb. Undermine it to set it free.";
    if (lemming->role == ROLE_WORKING && lemming->hire.skill == SKILL_BOMB)
        return "The fuse is already lit.";
    if (lemming->body.clinging)
        return "A climber on a wall has its hands full.";
    if (march_is_doomed(&colony->cave, lemming->body))
        return "This lemming will not survive its fall.";
    job->at = body_point(march_landing(&colony->cave, lemming->body));
    return NULL;
}

static const char *post(LemmingsState *colony, Job job) {
    Ledger *ledger = colony->ledger;
    if (ledger->stock[job.skill] == 0)
        return "None of that skill is left: 1 to 8 choose another.";
    job.posted = ledger->tick;
    Lemming *lemming = colony_lemming_for(colony, &job);
    if (lemming && lemmings_skills[job.skill].talent) {
        ledger->stock[job.skill]--;
        teach(colony, lemming, &job);
        return NULL;
    }
    const char *refusal = lemming ? check_lemming(colony, lemming, &job) : NULL;
    if (refusal || (refusal = check_site(colony, &job)))
        return refusal;
    ledger->stock[job.skill]--;
    Job *posted = &colony->jobs[ledger->job_count++];
    *posted = job;
    if (lemming) {
        dispatch_appoint(colony, posted, lemming, CHOSEN_BY_HAND);
        if (body_stands(&colony->cave, lemming->body))
            colony_start_work(colony, lemming);
    }
    return NULL;
}

// The worker is put back where its own march would have taken it, or else posting and cancelling
// would steer lemmings for nothing.
static const char *cancel(LemmingsState *colony, Job *job) {
    if (!job)
        return "There is no unstarted job here to cancel.";
    if (job->skill == SKILL_GEM)
        return "A gem has to be collected.";
    if (job->worker != NOBODY) {
        Lemming *worker = &colony->lemmings[job->worker];
        worker->body = worker->shadow;
        colony_set_free(colony, worker);
    }
    colony->ledger->stock[job->skill]++;
    colony_remove_job(colony, job);
    return NULL;
}

static const char *urge(Job *job) {
    if (!job)
        return "There is no job here to make urgent.";
    if (job->urgent)
        return "This job is urgent already.";
    job->urgent = true;
    return NULL;
}

static const char *set_rate(Ledger *ledger, int rate) {
    if (ledger->released == ledger->count)
        return "Every lemming is out already.";
    if (rate > ledger->slowest_rate)
        return "The hatch goes no slower than the level's own rate.";
    if (rate == ledger->rate)
        return rate == 1 ? "The hatch goes no faster than one a tick."
                         : "That is the rate already.";
    ledger->rate = rate;
    return NULL;
}

static const char *carry_out(LemmingsState *colony, Command command) {
    if (colony_outcome(colony) != OUTCOME_PLAYING)
        return "The level is over.";
    switch (command.action) {
    case LEMMINGS_POST: return post(colony, lemmings_job_in(command));
    case LEMMINGS_CANCEL: return cancel(colony, colony_job_at(colony, command.at));
    case LEMMINGS_URGE: return urge(colony_job_at(colony, command.at));
    case LEMMINGS_RATE: return set_rate(colony->ledger, command.value);
    case LEMMINGS_GIVE_UP: colony->ledger->given_up = true; return NULL;
    default: colony->ledger->rule = (uint8_t)command.value; return NULL;
    }
}

const char *colony_apply(LemmingsState *colony, Command command) {
    const char *refusal = carry_out(colony, command);
    if (!refusal) {
        colony->ledger->dispatch_due = true;
        colony->ledger->settled = false;
    }
    return refusal;
}

const char *lemmings_apply(World *world, Command command) {
    const char *refusal = colony_apply(world->self, command);
    if (!refusal)
        lemmings_judge(world);
    return refusal;
}
