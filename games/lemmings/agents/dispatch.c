#include "lemmings/agents/dispatch.h"

const char *const dispatch_rule_names[] = {"straight", "flood", "optimal", NULL};

// Jobs are given out in rounds.
typedef enum { ROUND_URGENT, ROUND_POSTED, ROUND_GEMS, ROUND_BATCH } Round;
static const Round rounds[] = {ROUND_URGENT, ROUND_POSTED, ROUND_GEMS, ROUND_BATCH};

static Round round_of(const Ledger *ledger, const Job *job) {
    if (job->urgent)
        return ROUND_URGENT;
    bool batched = ledger->rule == DISPATCH_OPTIMAL;
    if (job->skill == SKILL_GEM)
        return batched ? ROUND_BATCH : ROUND_GEMS;
    bool overdue = ledger->tick - job->posted >= DISPATCH_PATIENCE_TICKS;
    return batched && !overdue ? ROUND_BATCH : ROUND_POSTED;
}

static bool is_open_in(const LemmingsState *colony, const Job *job, Round round) {
    bool early = round != ROUND_URGENT && job->skill == SKILL_GEM &&
                 colony->ledger->tick < colony->ledger->whistle;
    return job->worker == NOBODY && !early && !job->is_held &&
           round_of(colony->ledger, job) == round &&
           cave_is_foothold(&colony->cave, job->at.x, job->at.y);
}

// The pool

static void fill_pool(LemmingsState *colony, Round round) {
    Dispatcher *dispatcher = colony->dispatcher;
    dispatcher->pool_mixes = 0;
    dispatcher->minuted = false;
    for (int id = 0; id < colony->ledger->released; id++) {
        Lemming *lemming = &colony->lemmings[id];
        bool poachable = round == ROUND_URGENT && lemming->role == ROLE_ASSIGNED &&
                         !colony_job_of(colony, lemming)->urgent;
        if (lemming->role != ROLE_FREE && !poachable)
            continue;
        lemming->overlooked = body_falls(&colony->cave, lemming->body);
        if (!lemming->overlooked) {
            dispatcher->pool[dispatcher->pool_count++] = lemming;
            dispatcher->pool_mixes |= 1U << lemming->body.talents;
            dispatcher->flood.wanted[flood_node(&dispatcher->flood, lemming->body)]++;
        }
    }
}

static void leave_pool(Dispatcher *dispatcher, int place) {
    dispatcher->flood.wanted[flood_node(&dispatcher->flood, dispatcher->pool[place]->body)]--;
    dispatcher->pool[place] = dispatcher->pool[--dispatcher->pool_count];
}

static void empty_pool(Dispatcher *dispatcher) {
    while (dispatcher->pool_count > 0)
        leave_pool(dispatcher, dispatcher->pool_count - 1);
}

// The mixes of talents that are in the pool and could take this job.
static unsigned mixes_for(const Dispatcher *dispatcher, const Job *job) {
    unsigned mixes = 0;
    for (int talents = 0; talents < TALENT_MIXES; talents++)
        mixes |= (unsigned)talents_suit(talents, job->skill) << talents;
    return mixes & dispatcher->pool_mixes;
}

// One flood forwards from the whole pool spares a hopeless flood from each job out of reach.
static void find_reachable_jobs(LemmingsState *colony) {
    Dispatcher *dispatcher = colony->dispatcher;
    flood_from_lemmings(&dispatcher->flood);
    for (int place = 0; place < dispatcher->pool_count; place++)
        flood_add_lemming(&dispatcher->flood, dispatcher->pool[place]->body);
    flood_fill(&dispatcher->flood);
    for (Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++) {
        unsigned mixes = mixes_for(dispatcher, job);
        job->reachable = false;
        for (int talents = 0; talents < TALENT_MIXES; talents++)
            if (mixes >> talents & 1)
                job->reachable |=
                    flood_steps(&dispatcher->flood, body_at(job->at, FACING_RIGHT, talents)) >= 0;
    }
}

// Hiring

void dispatch_appoint(LemmingsState *colony, Job *job, Lemming *worker, int reason) {
    // A worker taken from a job that may yet be cancelled still owes its place to that job.
    if (worker->role != ROLE_ASSIGNED || worker->hire.skill == SKILL_GEM)
        worker->shadow = worker->body;
    colony_set_free(colony, worker);
    worker->role = ROLE_ASSIGNED;
    worker->route = (Route){0};
    worker->hire = (Hire){.site = job->at,
                          .from = worker->body,
                          .tick = colony->ledger->tick,
                          .edits = colony->cave.journal->edits,
                          .skill = job->skill,
                          .reason = (uint8_t)reason,
                          .mixes = (uint8_t)(1U << worker->body.talents),
                          .urgent = job->urgent};
    colony->ledger->last_hired = job->worker = (int16_t)colony_id(colony, worker);
}

static void take_minutes(LemmingsState *colony, Round round, int rule) {
    Dispatcher *dispatcher = colony->dispatcher;
    Ledger *ledger = colony->ledger;
    dispatcher->minuted = true;
    ledger->minutes =
        (Minutes){ledger->tick, ledger->journal.edits, (int16_t)dispatcher->pool_count,
                  .rule = (uint8_t)rule, .urgent = round == ROUND_URGENT};
    for (int place = 0; place < dispatcher->pool_count; place++)
        colony->candidates[place] =
            (Candidate){dispatcher->pool[place]->body, colony_id(colony, dispatcher->pool[place])};
    for (const Job *job = colony->jobs; job < colony->jobs + ledger->job_count; job++)
        if (is_open_in(colony, job, round) && (round != ROUND_BATCH || job->reachable))
            colony->openings[ledger->minutes.opening_count++] =
                (Opening){(uint16_t)tile_of(colony->cave.size, job->at), job->skill};
}

// The flood must be the one from this job, and have reached the worker.
static void hire(LemmingsState *colony, Job *job, Lemming *worker, int rule) {
    const Dispatcher *dispatcher = colony->dispatcher;
    if (!dispatcher->minuted)
        take_minutes(colony, round_of(colony->ledger, job), rule);
    dispatch_appoint(colony, job, worker, rule);
    worker->hire.mixes = (uint8_t)mixes_for(dispatcher, job);
    worker->hire.steps = flood_steps(&dispatcher->flood, worker->body);
    worker->route = flood_route(&dispatcher->flood, worker->body);
}

bool dispatch_reroute(LemmingsState *colony, Lemming *worker) {
    Flood *flood = colony_flood(colony);
    flood_from_job(flood, worker->hire.site, 1U << worker->body.talents);
    if (!flood_find_body(flood, worker->body))
        return false;
    worker->route = flood_route(flood, worker->body);
    return true;
}

// `straight` and `flood`: one job at a time

// The place in the pool of the nearest that suits the job, or NOBODY. Ties go to the eldest.
static int find_nearest(const Dispatcher *dispatcher, const Job *job, int rule, bool reached_only) {
    int best = NOBODY, least = 0;
    for (int place = 0; place < dispatcher->pool_count; place++) {
        Body body = dispatcher->pool[place]->body;
        int steps = flood_steps(&dispatcher->flood, body);
        if (!talents_suit(body.talents, job->skill) || (reached_only && steps == BFS_UNREACHED))
            continue;
        int distance =
            rule == DISPATCH_STRAIGHT ? point_distance_squared(body_point(body), job->at) : steps;
        if (best == NOBODY || distance < least ||
            (distance == least && dispatcher->pool[place] < dispatcher->pool[best])) {
            best = place;
            least = distance;
        }
    }
    return best;
}

static bool hire_nearest(LemmingsState *colony, Job *job) {
    Dispatcher *dispatcher = colony->dispatcher;
    Flood *flood = &dispatcher->flood;
    int rule = colony->ledger->rule == DISPATCH_STRAIGHT ? DISPATCH_STRAIGHT : DISPATCH_FLOOD;
    flood_from_job(flood, job->at, mixes_for(dispatcher, job));
    if (rule == DISPATCH_FLOOD) {
        flood_find_wanted(flood, 1);
    } else { // the flood only finds the way, and shows who is able if the first choice is not
        int closest = find_nearest(dispatcher, job, rule, false);
        if (closest != NOBODY)
            flood_find_body(flood, dispatcher->pool[closest]->body);
    }
    int place = find_nearest(dispatcher, job, rule, true);
    if (place == NOBODY)
        return false;
    hire(colony, job, dispatcher->pool[place], rule);
    leave_pool(dispatcher, place);
    return true;
}

static void hire_one_by_one(LemmingsState *colony, Round round) {
    const Job *end = colony->jobs + colony->ledger->job_count;
    bool surveyed = false;
    for (Job *job = colony->jobs; job < end && colony->dispatcher->pool_count > 0; job++) {
        if (!is_open_in(colony, job, round) || (surveyed && !job->reachable))
            continue;
        if (!hire_nearest(colony, job) && job + 1 < end) {
            find_reachable_jobs(colony);
            surveyed = true;
        }
    }
}

// `optimal`: all at once
//
// The costs are measured from whichever side has fewer. With n on that side, each need only know
// its n nearest: if it were paired with one further off, one of those n would be going spare.

static int32_t cost_of(int steps) {
    return steps == BFS_UNREACHED ? ASSIGNMENT_IMPOSSIBLE : steps;
}

static void measure_from_jobs(Dispatcher *dispatcher, int jobs) {
    for (int column = 0; column < jobs; column++) {
        const Job *job = dispatcher->batch[column];
        flood_from_job(&dispatcher->flood, job->at, mixes_for(dispatcher, job));
        flood_find_wanted(&dispatcher->flood, jobs);
        for (int place = 0; place < dispatcher->pool_count; place++)
            dispatcher->costs[place * jobs + column] =
                cost_of(flood_steps(&dispatcher->flood, dispatcher->pool[place]->body));
    }
}

static void measure_from_lemmings(Dispatcher *dispatcher, int jobs) {
    Flood *flood = &dispatcher->flood;
    for (int place = 0; place < dispatcher->pool_count; place++)
        flood->wanted[flood_node(flood, dispatcher->pool[place]->body)] = 0;
    for (int place = 0; place < dispatcher->pool_count; place++) {
        Body body = dispatcher->pool[place]->body;
        int32_t nodes[MAX_JOBS];
        for (int column = 0; column < jobs; column++) {
            const Job *job = dispatcher->batch[column];
            nodes[column] = flood_node(flood, body_at(job->at, FACING_RIGHT, body.talents));
            flood->wanted[nodes[column]] = talents_suit(body.talents, job->skill);
        }
        flood_from_lemmings(flood);
        flood_add_lemming(flood, body);
        flood_find_wanted(flood, dispatcher->pool_count);
        for (int column = 0; column < jobs; column++) {
            int steps = bfs_steps(&flood->bfs, nodes[column]);
            dispatcher->costs[place * jobs + column] =
                cost_of(flood->wanted[nodes[column]] ? steps : BFS_UNREACHED);
            flood->wanted[nodes[column]] = 0;
        }
    }
    for (int place = 0; place < dispatcher->pool_count; place++)
        flood->wanted[flood_node(flood, dispatcher->pool[place]->body)]++;
}

static void hire_all_at_once(LemmingsState *colony) {
    Dispatcher *dispatcher = colony->dispatcher;
    int jobs = 0;
    find_reachable_jobs(colony);
    for (Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++)
        if (is_open_in(colony, job, ROUND_BATCH) && job->reachable)
            dispatcher->batch[jobs++] = job;
    if (jobs == 0)
        return;
    if (jobs <= dispatcher->pool_count)
        measure_from_jobs(dispatcher, jobs);
    else
        measure_from_lemmings(dispatcher, jobs);
    assignment_solve(dispatcher->assignment, dispatcher->costs, dispatcher->pool_count, jobs,
                     dispatcher->job_of_worker);
    for (int place = 0; place < dispatcher->pool_count; place++) {
        if (dispatcher->job_of_worker[place] == ASSIGNMENT_NONE)
            continue;
        Job *job = dispatcher->batch[dispatcher->job_of_worker[place]];
        flood_from_job(&dispatcher->flood, job->at, mixes_for(dispatcher, job));
        if (flood_find_body(&dispatcher->flood, dispatcher->pool[place]->body))
            hire(colony, job, dispatcher->pool[place], DISPATCH_OPTIMAL);
    }
}

static bool has_open_job(const LemmingsState *colony, Round round) {
    for (int index = 0; index < colony->ledger->job_count; index++)
        if (is_open_in(colony, &colony->jobs[index], round))
            return true;
    return false;
}

void dispatch_jobs(LemmingsState *colony) {
    Ledger *ledger = colony->ledger;
    ledger->dispatch_due |= ledger->tick == ledger->whistle;
    // Marching never brings a lemming within reach of a job that it could not reach before.
    if (!ledger->dispatch_due && ledger->dispatch_edits == ledger->journal.edits)
        return;
    for (int index = 0; index < COUNT_OF(rounds); index++) {
        Round round = rounds[index];
        if (!has_open_job(colony, round))
            continue;
        fill_pool(colony, round);
        if (round == ROUND_BATCH)
            hire_all_at_once(colony);
        else
            hire_one_by_one(colony, round);
        empty_pool(colony->dispatcher);
    }
    ledger->dispatch_due = false;
    ledger->dispatch_edits = ledger->journal.edits;
}
