#include "lemmings/rules/audit.h"

#include "lemmings/rules/orders.h"

static const char *audit_lemming(const LemmingsState *colony, const Lemming *lemming) {
    Body body = lemming->body;
    if (!cave_is_harmless(&colony->cave, body.x, body.y))
        return "a lemming is inside solid ground, or alive where nothing lives";
    if (lemming_is_blocker(lemming) && !cave_has_blocker(&colony->cave, body.x, body.y))
        return "a blocker blocks nothing";
    if (lemming->role != ROLE_ASSIGNED)
        return NULL;
    const Job *job = colony_job_of(colony, lemming);
    if (!job || job->worker != colony_id(colony, lemming))
        return "a lemming is on its way to a job that is not its own";
    if (!cave_is_harmless(&colony->cave, lemming->shadow.x, lemming->shadow.y))
        return "cancelling a job would put its worker inside solid ground";
    return NULL;
}

static const char *audit_lemmings(const LemmingsState *colony) {
    const Ledger *ledger = colony->ledger;
    int waiting = 0, out = 0, saved = 0;
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + ledger->count; one++) {
        const char *broken = lemming_is_out(one) ? audit_lemming(colony, one) : NULL;
        if (broken)
            return broken;
        waiting += one->role == ROLE_WAITING;
        out += lemming_is_out(one);
        saved += one->fate == FATE_HOME;
    }
    if (waiting != ledger->count - ledger->released || saved != ledger->saved ||
        waiting + out + saved + ledger->dead != ledger->count)
        return "waiting, out, saved and dead do not add up";
    return NULL;
}

static const char *audit_jobs(const LemmingsState *colony) {
    int gems = 0;
    for (const Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++) {
        if (!job->is_held && colony_job_at(colony, job->at) != job)
            return "two jobs share a tile";
        if (job->worker != NOBODY && colony_job_of(colony, &colony->lemmings[job->worker]) != job)
            return "a job's worker is doing something else";
        if (job->is_held && (job->worker != NOBODY || !orders_find(colony, job)))
            return "a held job has a worker, or no order to release it";
        gems += job->skill == SKILL_GEM;
    }
    return gems == colony->ledger->gems_left ? NULL : "a gem has no job";
}

const char *lemmings_audit(const World *world) {
    const LemmingsState *colony = world->self;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        if (colony->ledger->stock[skill] < 0)
            return "a skill is overdrawn";
    const char *broken = audit_lemmings(colony);
    return broken ? broken : audit_jobs(colony);
}
