#include "lemmings/rules/state.h"

#include <string.h>

enum { SPARE_ORDERS = 24 }; // room in the plan for changes of rate and urgency
_Static_assert(MAX_POSTED + SPARE_ORDERS <= UINT8_MAX, "a job has one byte for its serial");

int colony_total_stock(const Level *level) {
    int stock = 0;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        stock += level_number(level, lemmings_skills[skill].setting);
    return stock;
}

static void allocate_block(LemmingsState *colony, const Level *level, Arena *state) {
    int count = level_number(level, LEVEL_COUNT), stock = colony_total_stock(level);
    colony->job_capacity = level_count(level, '$') + min_int(stock, MAX_POSTED);
    colony->order_capacity = min_int(stock, MAX_POSTED) + SPARE_ORDERS;
    colony->bytes = sizeof(Ledger) + (size_t)count * (sizeof(Lemming) + sizeof(Candidate)) +
                    (size_t)colony->job_capacity * (sizeof(Job) + sizeof(Opening)) +
                    (size_t)colony->order_capacity * sizeof(Order) + (size_t)size_area(level->size);
    colony->ledger = arena_alloc(state, colony->bytes, 1);
    colony->lemmings = (Lemming *)(colony->ledger + 1);
    colony->jobs = (Job *)(colony->lemmings + count);
    colony->orders = (Order *)(colony->jobs + colony->job_capacity);
    colony->candidates = (Candidate *)(colony->orders + colony->order_capacity);
    colony->openings = (Opening *)(colony->candidates + count);
    CaveCell *cells = (CaveCell *)(colony->openings + colony->job_capacity);
    colony->cave = (Cave){level->size, cells, &colony->ledger->journal};
}

static void read_settings(Ledger *ledger, const Level *level) {
    ledger->count = level_number(level, LEVEL_COUNT);
    ledger->save =
        level->values[LEVEL_SAVE].given ? level_number(level, LEVEL_SAVE) : ledger->count;
    ledger->rate = ledger->slowest_rate = ledger->since_release = level_number(level, LEVEL_RATE);
    ledger->rule = (uint8_t)level_number(level, LEVEL_DISPATCH);
    ledger->whistle = level_number(level, LEVEL_WHISTLE);
    ledger->last_hired = NOBODY;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        ledger->stock[skill] = (int16_t)level_number(level, lemmings_skills[skill].setting);
}

static void read_tiles(LemmingsState *colony, const Level *level) {
    Ledger *ledger = colony->ledger;
    for (Tile tile = 0; tile < size_area(level->size); tile++) {
        Point at = point_of(level->size, tile);
        Ground ground = cave_ground_of(level->tiles[tile]);
        colony->cave.cells[tile] = (CaveCell)ground;
        if (ground == GROUND_HATCH)
            colony->hatches[colony->hatch_count++] = at;
        if (ground == GROUND_GEM)
            colony->jobs[ledger->job_count++] =
                (Job){at, .worker = NOBODY, SKILL_GEM, FACING_RIGHT};
    }
    ledger->gems = ledger->gems_left = ledger->job_count;
}

static Dispatcher *dispatcher_new(const LemmingsState *colony, Arena *arena) {
    const Ledger *ledger = colony->ledger;
    int talents = 0, workers = ledger->count, jobs = colony->job_capacity;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        talents |= ledger->stock[skill] ? lemmings_skills[skill].talent : 0;
    Dispatcher *dispatcher = ARENA_NEW(arena, Dispatcher);
    flood_prepare(&dispatcher->flood, &colony->cave, talents, arena);
    dispatcher->pool = arena_alloc(arena, (size_t)workers, sizeof(void *));
    dispatcher->batch = arena_alloc(arena, (size_t)jobs, sizeof(void *));
    dispatcher->costs = ARENA_ARRAY(arena, int32_t, workers * jobs);
    dispatcher->job_of_worker = ARENA_ARRAY(arena, int32_t, workers);
    dispatcher->assignment = assignment_new(workers, jobs, arena);
    return dispatcher;
}

LemmingsState *colony_new(const Level *level, Arena *state, Arena *cache) {
    LemmingsState *colony = ARENA_NEW(cache, LemmingsState);
    allocate_block(colony, level, state);
    read_settings(colony->ledger, level);
    read_tiles(colony, level);
    colony->dispatcher = dispatcher_new(colony, cache);
    return colony;
}

void colony_copy(LemmingsState *to, const LemmingsState *from) {
    memcpy(to->ledger, from->ledger, from->bytes);
}

void *lemmings_open(World *world) {
    LemmingsState *colony = colony_new(world->level, &world->state, &world->cache);
    colony->happenings = world->happenings;
    world->now->waiting = level_number(world->level, LEVEL_PATIENT);
    return colony;
}

Outcome colony_outcome(const LemmingsState *colony) {
    const Ledger *ledger = colony->ledger;
    if (ledger->saved >= ledger->save && ledger->gems_left == 0)
        return ledger->settled || ledger->given_up ? OUTCOME_WON : OUTCOME_PLAYING;
    int out = ledger->released - ledger->saved - ledger->dead;
    bool blocker_may_be_freed = out > 1 && ledger->stock[SKILL_BOMB] > 0;
    bool nobody_left = ledger->settled && ledger->moving == 0 && !blocker_may_be_freed;
    if (ledger->given_up || nobody_left || ledger->dead > ledger->count - ledger->save)
        return OUTCOME_LOST;
    return OUTCOME_PLAYING;
}

int colony_time_cost(const LemmingsState *colony) {
    return min_int(colony->ledger->tick, TIME_PAR - colony->ledger->gems);
}

int colony_walking_cost(const LemmingsState *colony) {
    return min_int(colony->ledger->walked, WALKING_PAR);
}

int64_t colony_score(const LemmingsState *colony) {
    const Ledger *ledger = colony->ledger;
    if (ledger->gems == 0)
        return ledger->saved;
    if (colony_outcome(colony) != OUTCOME_WON)
        return ledger->gems - ledger->gems_left;
    return TIME_PAR - colony_time_cost(colony) + WALKING_PAR - colony_walking_cost(colony);
}

void lemmings_judge(World *world) {
    const LemmingsState *colony = world->self;
    world->now->outcome = colony_outcome(colony);
    world->now->score = colony_score(colony);
    world->now->waiting &= colony->ledger->tick == 0 && colony->ledger->order_count == 0;
    world->now->stalled = colony->ledger->settled && !world_is_over(world);
}

bool colony_has_stock(const LemmingsState *colony) {
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        if (colony->ledger->stock[skill] > 0)
            return true;
    return false;
}

Job *colony_job_at(const LemmingsState *colony, Point at) {
    for (int index = 0; index < colony->ledger->job_count; index++)
        if (point_equal(colony->jobs[index].at, at))
            return &colony->jobs[index];
    return NULL;
}

Job *colony_job_of(const LemmingsState *colony, const Lemming *worker) {
    return worker->role == ROLE_ASSIGNED ? colony_job_at(colony, worker->hire.site) : NULL;
}

// Of several on one tile: a blocker for a bomb, then the least busy, then one that need not turn.
static int reluctance(const Lemming *lemming, const Job *job) {
    static const int busy[] = {[ROLE_FREE] = 2, [ROLE_ASSIGNED] = 4, [ROLE_WORKING] = 6};
    if (job->skill == SKILL_BOMB && lemming_is_blocker(lemming))
        return 0;
    return busy[lemming->role] + (lemming->body.facing != job->facing);
}

Lemming *colony_lemming_for(const LemmingsState *colony, const Job *job) {
    Lemming *best = NULL;
    for (int id = 0; id < colony->ledger->released; id++) {
        Lemming *lemming = &colony->lemmings[id];
        if (lemming_is_out(lemming) && point_equal(body_point(lemming->body), job->at) &&
            talents_suit(lemming->body.talents, job->skill) &&
            (!best || reluctance(lemming, job) < reluctance(best, job)))
            best = lemming;
    }
    return best;
}

Job *colony_add_job(LemmingsState *colony, Job job) {
    Job *end = colony->jobs + colony->ledger->job_count++, *place = end;
    while (place > colony->jobs && place[-1].posted > job.posted)
        place--;
    memmove(place + 1, place, (size_t)(end - place) * sizeof job);
    *place = job;
    return place;
}

void colony_remove_job(LemmingsState *colony, Job *job) {
    const Job *last = &colony->jobs[--colony->ledger->job_count];
    memmove(job, job + 1, (size_t)(last - job) * sizeof *job);
}

void colony_set_free(LemmingsState *colony, Lemming *lemming) {
    Job *job = colony_job_of(colony, lemming);
    if (job)
        job->worker = NOBODY;
    if (lemming_is_blocker(lemming)) {
        Body body = lemming->body;
        cave_edit(&colony->cave, body_point(body),
                  (CaveCell)cave_ground(&colony->cave, body.x, body.y));
    }
    lemming->role = ROLE_FREE;
    lemming->pacing = false;
    lemming->lap.turns = 0;
    colony->ledger->dispatch_due = true;
}
