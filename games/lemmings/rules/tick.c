#include "lemmings/rules/tick.h"

#include "lemmings/agents/dispatch.h"
#include "lemmings/rules/commands.h"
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
static void meet_fate(LemmingsState *colony, Lemming *lemming) {
    Fate fate = march_fate(&colony->cave, lemming->body);
    if (fate_is_death(fate) || (fate == FATE_HOME && lemming->role == ROLE_FREE))
        retire(colony, lemming, fate);
}

static void release_lemming(LemmingsState *colony) {
    Ledger *ledger = colony->ledger;
    if (ledger->released == ledger->count || ++ledger->since_release < ledger->rate)
        return;
    Lemming *lemming = &colony->lemmings[ledger->released];
    lemming->body =
        body_at(colony->hatches[ledger->released % colony->hatch_count], FACING_RIGHT, 0);
    colony_set_free(colony, lemming);
    ledger->released++;
    ledger->since_release = 0;
}

// Free lemmings

static void note_left_turn(Lemming *lemming, int32_t edits) {
    Lap *lap = &lemming->lap;
    Point at = body_point(lemming->body);
    if (lap->edits != edits)
        *lap = (Lap){.edits = edits};
    lemming->pacing = lap->turns > 0 && (lemming->pacing || point_equal(lap->mark, at));
    if ((lap->turns & (lap->turns + 1)) == 0)
        lap->mark = at;
    lap->turns++;
}

static void march(LemmingsState *colony, Lemming *lemming) {
    int facing = (int)lemming->body.facing;
    lemming->body = march_step(&colony->cave, lemming->body);
    if (lemming->body.facing < facing)
        note_left_turn(lemming, colony->cave.journal->edits);
    meet_fate(colony, lemming);
}

// Working lemmings

static void stop_work(LemmingsState *colony, Lemming *worker) {
    colony_set_free(colony, worker);
    meet_fate(colony, worker);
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
            meet_fate(colony, lemming);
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
        meet_fate(colony, worker);
    if (worker->role == ROLE_WORKING && !take_job_in_passing(colony, worker) &&
        !skill_stroke(&colony->cave, skill, worker->body, worker->strokes, stroke))
        stop_work(colony, worker);
}

static void work(LemmingsState *colony, Lemming *worker) {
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

// Assigned lemmings

static bool has_arrived(const LemmingsState *colony, const Lemming *worker) {
    return point_equal(body_point(worker->body), worker->hire.site) &&
           body_stands(&colony->cave, worker->body);
}

// After the cave has changed, walking the route in the mind is far cheaper than a new flood.
static bool route_holds(const LemmingsState *colony, Lemming *worker) {
    const Cave *cave = &colony->cave;
    if (worker->route.length == 0 || worker->route.edits == cave->journal->edits)
        return worker->route.length > 0;
    worker->route.edits = cave->journal->edits;
    Body body = worker->body;
    for (Route route = worker->route; route.length > 0;) {
        body = flood_follow(cave, body, &route);
        if (fate_is_death(march_fate(cave, body)))
            return false;
    }
    return flood_node(colony_flood(colony), body) == worker->route.end &&
           !march_is_doomed(cave, body) &&
           cave_is_foothold(cave, worker->hire.site.x, worker->hire.site.y);
}

// False if the job is now out of reach.
static bool follow_route(LemmingsState *colony, Lemming *worker) {
    if (!route_holds(colony, worker)) {
        if (body_falls(&colony->cave, worker->body)) // there is nothing to decide until it lands
            worker->route = (Route){.length = 1};
        else if (!dispatch_reroute(colony, worker))
            return false;
    }
    worker->body = flood_follow(&colony->cave, worker->body, &worker->route);
    return true;
}

static void walk_to_job(LemmingsState *colony, Lemming *worker) {
    if (!has_arrived(colony, worker)) {
        if (!follow_route(colony, worker)) {
            colony_set_free(colony, worker);
            march(colony, worker);
            return;
        }
        colony->ledger->walked++;
        Body shadow = march_step(&colony->cave, worker->shadow);
        if (march_fate(&colony->cave, shadow) == FATE_ALIVE)
            worker->shadow = shadow;
        meet_fate(colony, worker);
    }
    if (worker->role == ROLE_ASSIGNED && has_arrived(colony, worker))
        colony_start_work(colony, worker);
}

// The tick

static void note_whether_settled(LemmingsState *colony) {
    Ledger *ledger = colony->ledger;
    bool restless = ledger->released < ledger->count || ledger->tick < ledger->whistle ||
                    ledger->held_count > 0;
    ledger->moving = 0;
    for (int id = 0; id < ledger->released; id++) {
        Lemming *lemming = &colony->lemmings[id];
        if (lemming->role == ROLE_GONE)
            continue;
        if (lemming->overlooked && !body_falls(&colony->cave, lemming->body)) {
            lemming->overlooked = false;
            ledger->dispatch_due = true;
        }
        if (lemming_is_blocker(lemming) && body_stands(&colony->cave, lemming->body))
            continue;
        ledger->moving++;
        restless |= !lemming->pacing || lemming->lap.edits != ledger->journal.edits;
    }
    ledger->settled = !restless && (ledger->moving == 0 || !ledger->dispatch_due);
}

void colony_step(LemmingsState *colony) {
    Ledger *ledger = colony->ledger;
    ledger->tick++;
    dispatch_jobs(colony);
    for (int id = 0; id < ledger->released; id++) {
        Lemming *lemming = &colony->lemmings[id];
        if (lemming->role == ROLE_FREE) {
            march(colony, lemming);
        } else if (lemming->role != ROLE_GONE) {
            if (!lemming_is_blocker(lemming))
                ledger->busy_at = ledger->tick;
            if (lemming->role == ROLE_ASSIGNED)
                walk_to_job(colony, lemming);
            else
                work(colony, lemming);
        }
    }
    release_lemming(colony);
    note_whether_settled(colony);
    colony_release_orders(colony);
}

void lemmings_step(World *world) {
    colony_step(world->self);
    lemmings_judge(world);
}
