#include "lemmings/agents/rerun.h"

#include "lemmings/agents/dispatch.h"

bool rerun_flood(LemmingsState *past, const LemmingsState *colony, const Hire *hire) {
    colony_copy(past, colony);
    if (!cave_roll_back(&past->cave, hire->edits))
        return false;
    Flood *flood = colony_flood(past);
    flood_from_job(flood, hire->site, hire->mixes);
    if (hire->steps == BFS_UNREACHED)
        flood_fill(flood);
    else
        flood_find_body(flood, hire->from);
    return true;
}

bool rerun_round(LemmingsState *past, const LemmingsState *colony, DispatchRule rule) {
    Minutes minutes = colony->ledger->minutes;
    colony_copy(past, colony);
    if (!cave_roll_back(&past->cave, minutes.edits))
        return false;
    Ledger *ledger = past->ledger;
    ledger->tick = ledger->whistle = minutes.tick;
    ledger->rule = (uint8_t)rule;
    ledger->released = minutes.candidate_count;
    ledger->job_count = minutes.opening_count;
    for (int index = 0; index < ledger->released; index++)
        past->lemmings[index] = (Lemming){colony->candidates[index].body, ROLE_FREE};
    for (int index = 0; index < ledger->job_count; index++)
        past->jobs[index] = (Job){point_of(past->cave.size, colony->openings[index].tile),
                                  minutes.tick,
                                  NOBODY,
                                  (uint8_t)colony->openings[index].skill,
                                  FACING_RIGHT,
                                  minutes.urgent};
    dispatch_jobs(past);
    return true;
}

RoundTotal rerun_total(const LemmingsState *past) {
    RoundTotal total = {0};
    for (int id = 0; id < past->ledger->released; id++) {
        total.pairs += past->lemmings[id].role == ROLE_ASSIGNED;
        total.steps += past->lemmings[id].hire.steps;
    }
    return total;
}

int rerun_last_searched(const LemmingsState *colony) {
    int last = NOBODY;
    for (int id = 0; id < colony->ledger->released; id++) {
        const Hire *hire = &colony->lemmings[id].hire;
        if (hire_took_a_search(hire) &&
            (last == NOBODY || hire->tick >= colony->lemmings[last].hire.tick))
            last = id;
    }
    return last;
}

Hire rerun_vacancy(const LemmingsState *colony, const Job *job) {
    Hire hire = {job->at, .edits = colony->cave.journal->edits, .steps = BFS_UNREACHED,
                 .skill = job->skill, .mixes = 1};
    for (int id = 0; id < colony->ledger->released; id++)
        if (talents_suit(colony->lemmings[id].body.talents, job->skill))
            hire.mixes |= (uint8_t)(1U << colony->lemmings[id].body.talents);
    return hire;
}
