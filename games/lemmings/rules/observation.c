#include "lemmings/rules/observation.h"

#include "core/hash.h"
#include "lemmings/agents/dispatch.h"

static const char *name_doing(const LemmingsState *colony, const Lemming *lemming) {
    if (lemming->role == ROLE_WORKING)
        return lemmings_skills[lemming->hire.skill].doing;
    if (lemming->body.clinging)
        return lemmings_skills[SKILL_CLIMB].doing;
    if (!body_stands(&colony->cave, lemming->body))
        return lemming->body.talents & TALENT_FLOAT ? lemmings_skills[SKILL_FLOAT].doing
                                                    : "falling";
    return lemming->role == ROLE_ASSIGNED ? "assigned" : "walking";
}

// Lemmings are numbered from 1, as on the screen.
static void write_lemming(Json *json, const LemmingsState *colony, const Lemming *lemming) {
    json_begin_object(json, NULL);
    json_integer(json, "id", colony_id(colony, lemming) + 1);
    json_point(json, "at", body_point(lemming->body));
    json_text(json, "doing", name_doing(colony, lemming));
    json_text(json, "facing", lemming->body.facing == FACING_LEFT ? "west" : "east");
    json_bool(json, "climber", lemming->body.talents & TALENT_CLIMB);
    json_bool(json, "floater", lemming->body.talents & TALENT_FLOAT);
    json_end_object(json);
}

static void write_job(Json *json, const Job *job, bool started) {
    json_begin_object(json, NULL);
    json_integer(json, "from", job->posted);
    json_point(json, "at", job->at);
    json_text(json, "skill", lemmings_skills[job->skill].name);
    if (job->worker == NOBODY)
        json_null(json, "worker");
    else
        json_integer(json, "worker", job->worker + 1);
    json_text(json, "facing", job->facing == FACING_LEFT ? "west" : "east");
    json_bool(json, "urgent", job->urgent);
    json_bool(json, "started", started);
    json_end_object(json);
}

static void write_ledger(Json *json, const Ledger *ledger) {
    json_integer(json, "saved", ledger->saved);
    json_integer(json, "dead", ledger->dead);
    json_integer(json, "waiting", ledger->count - ledger->released);
    json_integer(json, "save", ledger->save);
    json_integer(json, "rate", ledger->rate);
    json_integer(json, "whistle", ledger->whistle);
    json_text(json, "dispatch", dispatch_rule_names[ledger->rule]);
    json_begin_object(json, "stock");
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        json_integer(json, lemmings_skills[skill].name, ledger->stock[skill]);
    json_end_object(json);
}

char lemmings_terrain(const World *world, Point at) {
    return cave_symbol_of(cave_ground(&((const LemmingsState *)world->self)->cave, at.x, at.y));
}

void lemmings_observe(const World *world, int seat, Json *json) {
    (void)seat;
    const LemmingsState *colony = world->self;
    const Lemming *end = colony->lemmings + colony->ledger->released;
    write_ledger(json, colony->ledger);
    json_begin_array(json, "lemmings");
    for (const Lemming *one = colony->lemmings; one < end; one++)
        if (lemming_is_out(one))
            write_lemming(json, colony, one);
    json_end_array(json);
    json_begin_array(json, "jobs");
    for (const Lemming *one = colony->lemmings; one < end; one++)
        if (one->role == ROLE_WORKING)
            write_job(json,
                      &(Job){one->hire.site, one->hire.tick,
                             .worker = (int16_t)colony_id(colony, one), one->hire.skill,
                             one->body.facing, one->hire.urgent},
                      true);
    for (int index = 0; index < colony->ledger->job_count; index++)
        write_job(json, &colony->jobs[index], false);
    json_end_array(json);
}

uint64_t lemmings_fingerprint(const World *world) {
    const LemmingsState *colony = world->self;
    const Ledger *ledger = colony->ledger;
    uint64_t hash = hash_fold(hash_fold((uint64_t)ledger->saved, ledger->dead), ledger->released);
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        hash = hash_fold(hash, ledger->stock[skill]);
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + ledger->released; one++)
        if (lemming_is_out(one))
            hash = hash_fold(hash_fold(hash, one->body.x), one->body.y);
    for (const Job *job = colony->jobs; job < colony->jobs + ledger->job_count; job++)
        hash += hash_fold(hash_fold(1, job->at.x), job->at.y);
    return hash;
}

void lemmings_report(const World *world, Json *json) {
    const Ledger *ledger = ((const LemmingsState *)world->self)->ledger;
    json_integer(json, "walked", ledger->walked);
    json_integer(json, "saved", ledger->saved);
    json_integer(json, "dead", ledger->dead);
}
