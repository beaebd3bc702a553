#include "lemmings/rules/tick.h"

#include "lemmings/agents/dispatch.h"
#include "lemmings/rules/commands.h"
#include "lemmings/rules/work.h"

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
    colony_meet_fate(colony, lemming);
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
        colony_meet_fate(colony, worker);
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
                colony_work(colony, lemming);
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
