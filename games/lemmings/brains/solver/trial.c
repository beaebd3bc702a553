#include "lemmings/brains/solver/trial.h"

#include "ai/reach.h"
#include "core/hash.h"

// What counts against a plan, in tiles of distance.
enum { GEM_COST = 10, OVERKILL_COST = 4 };

enum { TILE_EFFORT = 2 };

Trial *trial_new(const Level *level, Arena *arena) {
    Trial *trial = ARENA_NEW(arena, Trial);
    future_open(&trial->future, level, arena);
    bfs_init(&trial->to_exit, size_area(level->size), arena);
    trial->closest = ARENA_ARRAY(arena, int32_t, level_number(level, LEVEL_COUNT));
    trial->script = plan_new(level, arena);
    return trial;
}

static bool is_passable(const void *cave, Point at) {
    return cave_is_harmless(cave, at.x, at.y) || cave_is_soft(cave, at.x, at.y);
}

void trial_begin(Trial *trial, const LemmingsState *present, Budget *budget) {
    trial->budget = budget;
    trial->present = present;
    bfs_begin(&trial->to_exit);
    for (Tile tile = 0; tile < size_area(present->cave.size); tile++)
        if ((present->cave.cells[tile] & ~CELL_BLOCKER) == GROUND_EXIT)
            bfs_add_source(&trial->to_exit, tile);
    reach_through(&trial->to_exit,
                  &(Passage){present->cave.size, is_passable, &present->cave, budget, TILE_EFFORT});
}

// Only ground that a lemming stands on counts: a plunge past the exit is no progress.
static void note_approaches(Trial *trial) {
    const LemmingsState *colony = trial->future.colony;
    for (int id = 0; id < colony->ledger->released; id++) {
        const Lemming *lemming = &colony->lemmings[id];
        if (lemming->role == ROLE_GONE || !body_stands(&colony->cave, lemming->body))
            continue;
        int steps =
            bfs_steps(&trial->to_exit, tile_of(colony->cave.size, body_point(lemming->body)));
        if (steps == BFS_UNREACHED || steps >= trial->closest[id])
            continue;
        trial->closest[id] = steps;
        if (steps < trial->distance) {
            trial->distance = steps;
            trial->nearest = body_point(lemming->body);
        }
    }
}

static bool give(Trial *trial, Command command) {
    LemmingsState *colony = trial->future.colony;
    LemmingsPlan *script = &trial->script;
    if (script->count == script->capacity || colony_apply(colony, command))
        return false;
    script->steps[script->count++] = (PlanStep){command, colony->ledger->tick};
    return true;
}

// The keys change the rate by one at a time.
static bool give_step(Trial *trial, Command command) {
    const Ledger *ledger = trial->future.colony->ledger;
    while (command.action == LEMMINGS_RATE && abs(command.value - ledger->rate) > 1) {
        int rate = ledger->rate + (command.value > ledger->rate ? 1 : -1);
        if (!give(trial, (Command){LEMMINGS_RATE, .value = rate}))
            return false;
    }
    return give(trial, command);
}

static void teach_all_comers(Trial *trial, Command command) {
    const LemmingsState *colony = trial->future.colony;
    Job job = lemmings_job_in(command);
    if (colony->ledger->stock[job.skill] > 0)
        budget_spend(trial->budget, colony->ledger->released / 4);
    while (colony->ledger->stock[job.skill] > 0 && colony_lemming_for(colony, &job) &&
           give(trial, command))
        continue;
}

// A game that has settled is called off, so a step that is due then or later comes too late.
static bool play(Trial *trial, const LemmingsPlan *plan) {
    const Ledger *ledger = trial->future.colony->ledger;
    future_begin(&trial->future, trial->present, trial->budget);
    for (int id = 0; id < ledger->count; id++)
        trial->closest[id] = TRIAL_FAR;
    trial->distance = TRIAL_FAR;
    trial->nearest = trial->present->hatches[0];
    trial->script.count = 0;
    int next = 0;
    do {
        for (; next < plan->count && plan->steps[next].tick == ledger->tick; next++)
            if (!plan->steps[next].is_standing && !give_step(trial, plan->steps[next].command))
                return false;
        for (int index = 0; index < next; index++)
            if (plan->steps[index].is_standing)
                teach_all_comers(trial, plan->steps[index].command);
        note_approaches(trial);
    } while (future_advance(&trial->future) && !ledger->settled);
    return next == plan->count && !budget_exhausted(trial->budget);
}

// The leader's distance shows a way being opened; the crowd's shows whether the rest can use it.
static int measure_shortfall(const Trial *trial) {
    const LemmingsState *colony = trial->future.colony;
    const Ledger *ledger = colony->ledger;
    int leader = TRIAL_FAR, crowd = 0, counted = 0;
    for (int id = 0; id < ledger->count; id++) {
        int distance = colony->lemmings[id].fate == FATE_HOME ? 0 : trial->closest[id];
        leader = min_int(leader, distance);
        crowd += distance < TRIAL_FAR ? distance : 0;
        counted += distance < TRIAL_FAR;
    }
    int overkill = max_int(0, ledger->dead - (ledger->count - ledger->save));
    int missing = max_int(0, ledger->save - ledger->saved);
    return leader + crowd / max_int(1, counted) + GEM_COST * ledger->gems_left +
           OVERKILL_COST * (overkill + missing) / ledger->save;
}

// Sets of tiles are hashed by adding, so that their order does not matter.
static void fingerprint(const Trial *trial, Verdict *verdict) {
    const LemmingsState *colony = trial->future.colony;
    const Ledger *ledger = colony->ledger;
    uint64_t old_ground = 0, changes = 0;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        verdict->spending = hash_fold(verdict->spending, ledger->stock[skill]);
    for (int index = 0; index < trial->future.trodden_count; index++) {
        Tile tile = trial->future.trodden[index];
        Point at = point_of(colony->cave.size, tile);
        if (at.x % 4 == 0 && cave_is_foothold(&trial->present->cave, at.x, at.y))
            old_ground += hash_fold(0, tile);
        changes += hash_fold(1, tile);
    }
    int32_t first =
        max_int(trial->present->ledger->journal.edits, ledger->journal.edits - CAVE_JOURNAL_LENGTH);
    for (int32_t edit = first; edit < ledger->journal.edits; edit++)
        changes += hash_fold(2, ledger->journal.tiles[edit % CAVE_JOURNAL_LENGTH]);
    verdict->likeness =
        hash_fold(hash_fold(verdict->spending + old_ground, ledger->saved), ledger->dead);
    verdict->identity = hash_fold(verdict->likeness + changes, verdict->shortfall);
}

Verdict trial_run(Trial *trial, const LemmingsPlan *plan, int newest) {
    if (!play(trial, plan))
        return (Verdict){0};
    const LemmingsState *colony = trial->future.colony;
    const Ledger *ledger = colony->ledger;
    const Command *job = newest == NO_STEP ? NULL : &plan->steps[newest].command;
    Verdict verdict = {.sound =
                           !job || job->action != LEMMINGS_POST || !colony_job_at(colony, job->at),
                       .won = colony_outcome(colony) == OUTCOME_WON,
                       .saved = ledger->saved,
                       .dead = ledger->dead,
                       .shortfall = measure_shortfall(trial),
                       .distance = ledger->saved > 0 ? 0 : trial->distance,
                       .nearest = trial->nearest,
                       .done_at = ledger->busy_at,
                       .gathered_at = ledger->moving > 0 ? ledger->tick - 1 : 0};
    fingerprint(trial, &verdict);
    return verdict;
}
