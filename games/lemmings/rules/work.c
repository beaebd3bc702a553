#include "lemmings/rules/work.h"

#include "lemmings/agents/dispatch.h"
#include "lemmings/rules/orders.h"

static void show_leaving(const LemmingsState *colony, const Lemming *lemming) {
    static const int kinds[FATE_COUNT] = {
        [FATE_HOME] = HAPPENING_HOME,      [FATE_SPLAT] = HAPPENING_SPLAT,
        [FATE_DROWNED] = HAPPENING_SPLASH, [FATE_TRAPPED] = HAPPENING_SPLAT,
        [FATE_LOST] = HAPPENING_SPLAT,     [FATE_BOMBED] = HAPPENING_BLAST};
    happenings_note(colony->happenings,
                    (Happening){kinds[lemming->fate], colony_last_tile(colony, lemming),
                                .value = lemming->fate == FATE_BOMBED ? 2 : 1});
}

static void retire(LemmingsState *colony, Lemming *lemming, Fate fate) {
    Ledger *ledger = colony->ledger;
    if (lemming->role != ROLE_FREE)
        colony_set_free(colony, lemming);
    lemming->role = ROLE_GONE;
    lemming->fate = (uint8_t)fate;
    lemming->left_at = ledger->tick;
    ledger->saved += fate == FATE_HOME;
    ledger->dead += fate != FATE_HOME;
    show_leaving(colony, lemming);
}

// A lemming with a job walks past the exit.
void colony_meet_fate(LemmingsState *colony, Lemming *lemming) {
    Fate fate = march_fate(&colony->cave, lemming->body);
    if (fate_is_death(fate) || (fate == FATE_HOME && lemming->role == ROLE_FREE))
        retire(colony, lemming, fate);
}

static void stop_work(LemmingsState *colony, Lemming *worker) {
    colony_set_free(colony, worker);
    colony_meet_fate(colony, worker);
}

void colony_start_work(LemmingsState *colony, Lemming *worker) {
    Job *posted = colony_job_of(colony, worker), job = *posted;
    colony_remove_job(colony, posted);
    worker->turn = orders_note_start(colony, &job);
    worker->role = ROLE_WORKING;
    worker->effort = 0;
    worker->strokes = 0;
    worker->body.fallen = 0;
    worker->body.talents |= (uint8_t)lemmings_skills[job.skill].talent;
    if (lemmings_skills[job.skill].directed)
        worker->body.facing = job.facing;

    Cave *cave = &colony->cave;
    CaveCell cell = cave_cell(cave, job.at.x, job.at.y);
    Stroke stroke;
    if (job.skill == SKILL_GEM) {
        cave_edit(cave, job.at, GROUND_AIR);
        colony->ledger->gems_left--;
    } else if (job.skill == SKILL_BLOCK && !(cell & CELL_BLOCKER)) {
        cave_edit(cave, job.at, cell | CELL_BLOCKER);
    } else if (!skill_stroke(cave, job.skill, worker->body, 0, &stroke)) {
        worker->role = ROLE_FREE; // first, so that a second blocker leaves the first in place
        stop_work(colony, worker);
    }
}

// Whoever is where a brick is laid ends up on top of it, so that nobody is ever walled in.
static void lift_onto_brick(LemmingsState *colony, Point brick) {
    for (int id = 0; id < colony->ledger->released; id++) {
        Lemming *lemming = &colony->lemmings[id];
        if (lemming->role == ROLE_ASSIGNED && point_equal(body_point(lemming->shadow), brick))
            lemming->shadow = body_moved(lemming->shadow, 0, -1);
        if (lemming_is_out(lemming) && point_equal(body_point(lemming->body), brick)) {
            lemming->body = body_moved(lemming->body, 0, -1);
            lemming->body.clinging = false;
            colony_meet_fate(colony, lemming);
        }
    }
}

// A job that waits along a tunnel or a stair goes to the worker who opens the way to it.
static bool take_job_in_passing(LemmingsState *colony, Lemming *worker) {
    Job *job = colony_job_at(colony, body_point(worker->body));
    if (!job || job->worker != NOBODY || lemmings_skills[job->skill].talent ||
        job->skill == SKILL_GEM || job->is_held || !body_stands(&colony->cave, worker->body))
        return false;
    dispatch_appoint(colony, job, worker, CHOSEN_IN_PASSING);
    colony_start_work(colony, worker);
    return true;
}

static void finish_stroke(LemmingsState *colony, Lemming *worker, Stroke *stroke) {
    Skill skill = worker->hire.skill;
    skill_carve(&colony->cave, skill, stroke);
    worker->body = stroke->after;
    worker->effort = 0;
    worker->strokes++;
    if (skill == SKILL_BUILD)
        lift_onto_brick(colony, stroke->tiles[0]);
    if (skill == SKILL_BOMB)
        retire(colony, worker, FATE_BOMBED);
    else
        colony_meet_fate(colony, worker);
    if (worker->role == ROLE_WORKING && !take_job_in_passing(colony, worker) &&
        !skill_stroke(&colony->cave, skill, worker->body, worker->strokes, stroke))
        stop_work(colony, worker);
}

void colony_work(LemmingsState *colony, Lemming *worker) {
    Skill skill = worker->hire.skill;
    bool undermined = !body_stands(&colony->cave, worker->body) && skill != SKILL_BOMB;
    Stroke stroke;
    if (skill == SKILL_BLOCK && !undermined)
        return;
    if (undermined || !skill_stroke(&colony->cave, skill, worker->body, worker->strokes, &stroke))
        stop_work(colony, worker);
    else if (++worker->effort >= lemmings_skills[skill].stroke_ticks)
        finish_stroke(colony, worker, &stroke);
}
