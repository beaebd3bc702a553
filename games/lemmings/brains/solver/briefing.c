#include "lemmings/brains/solver/briefing.h"

#include <string.h>

// One errand done differently: left out, or posted at once.
typedef struct {
    const Errand *errand;
    bool is_hastened;
} Variation;

Briefing briefing_new(const Level *level, Arena *arena) {
    return (Briefing){ARENA_ARRAY(arena, Errand, colony_total_stock(level))};
}

static void list_errands(Briefing *briefing, const LemmingsState *present,
                         const LemmingsPlan *plan) {
    briefing->count = 0;
    for (int step = 0; step < plan->count; step++) {
        if (plan->steps[step].command.action != LEMMINGS_POST)
            continue;
        Job job = lemmings_job_in(plan->steps[step].command);
        job.posted = plan->steps[step].tick;
        briefing->errands[briefing->count++] = (Errand){job, step};
    }
    for (const Job *job = present->jobs; job < present->jobs + present->ledger->job_count; job++) {
        bool stays = job->skill != SKILL_GEM;
        for (int step = 0; step < plan->count; step++)
            stays &= !command_equal(plan->steps[step].command, (Command){LEMMINGS_CANCEL, job->at});
        if (stays)
            briefing->errands[briefing->count++] = (Errand){*job, NO_STEP};
    }
}

// A job posted on a lemming is that one's, and goes down with it if it is falling.
static void carry_out(Briefing *briefing, LemmingsState *colony, const LemmingsPlan *plan,
                      int step) {
    Command command = plan->steps[step].command;
    Errand *errand = briefing->errands;
    while (errand < briefing->errands + briefing->count && errand->step != step)
        errand++;
    if (command.action != LEMMINGS_POST) {
        colony_apply(colony, command);
        return;
    }
    Job job = lemmings_job_in(command);
    const Lemming *taker = colony_lemming_for(colony, &job);
    errand->is_posted = !colony_apply(colony, command);
    if (!errand->is_posted || !taker)
        return;
    errand->worker = colony_id(colony, taker);
    errand->hire = (Hire){.tick = colony->ledger->tick, .reason = CHOSEN_BY_HAND};
    if (!lemmings_skills[job.skill].talent)
        errand->job.at = taker->hire.site;
}

static bool is_hired_for(const Lemming *lemming, const Errand *errand) {
    return lemming->hire.mixes && point_equal(lemming->hire.site, errand->job.at) &&
           lemming->hire.skill == errand->job.skill;
}

static void note_start(Errand *errand, const LemmingsState *colony) {
    errand->started_at = colony->ledger->tick;
    bool is_by_hand = errand->worker != NOBODY;
    for (int id = 0; id < colony->ledger->released && !is_by_hand; id++) {
        const Lemming *lemming = &colony->lemmings[id];
        if (is_hired_for(lemming, errand) && lemming->hire.tick >= errand->hire.tick) {
            errand->worker = id;
            errand->hire = lemming->hire;
        }
    }
}

static void note_progress(Errand *errand, const LemmingsState *colony) {
    if (errand->is_posted && errand->started_at == NOT_EVER &&
        !colony_job_at(colony, errand->job.at))
        note_start(errand, colony);
    if (errand->started_at == NOT_EVER || errand->finished_at != NOT_EVER)
        return;
    const Lemming *worker = errand->worker == NOBODY ? NULL : &colony->lemmings[errand->worker];
    if (!worker || worker->role != ROLE_WORKING || lemming_is_blocker(worker) ||
        !is_hired_for(worker, errand))
        errand->finished_at = colony->ledger->tick;
}

// Unlike a trial, it goes on past a refused step, and waits for a late one.
static void rehearse(Briefing *briefing, Trial *trial, const LemmingsPlan *plan, Variation change) {
    LemmingsState *colony = trial->future.colony;
    int varied = change.errand ? change.errand->step : NO_STEP, step = 0;
    future_begin(&trial->future, trial->present, trial->budget);
    for (Errand *errand = briefing->errands; errand < briefing->errands + briefing->count; errand++)
        *errand = (Errand){errand->job, errand->step, errand->step == NO_STEP,
                           NOT_EVER,    NOT_EVER,     NOBODY};
    if (change.is_hastened)
        carry_out(briefing, colony, plan, varied);
    else if (change.errand && varied == NO_STEP)
        colony_apply(colony, (Command){LEMMINGS_CANCEL, change.errand->job.at});
    for (bool goes_on = true; goes_on;) {
        for (; step < plan->count && plan->steps[step].tick == colony->ledger->tick; step++)
            if (step != varied)
                carry_out(briefing, colony, plan, step);
        colony->ledger->settled &= step == plan->count;
        budget_spend(trial->budget, briefing->count);
        goes_on = future_advance(&trial->future);
        for (int index = 0; index < briefing->count; index++)
            note_progress(&briefing->errands[index], colony);
    }
}

static void sort_by_start(Briefing *briefing) {
    for (int sorted = 1; sorted < briefing->count; sorted++) { // by insertion, which keeps ties
        Errand errand = briefing->errands[sorted], *gap = &briefing->errands[sorted];
        for (; gap > briefing->errands && gap[-1].started_at > errand.started_at; gap--)
            gap[0] = gap[-1];
        *gap = errand;
    }
}

static int measure_drop(const Future *future, Point landing) {
    Point at = point_step(landing, NORTH);
    while (at.y >= 0 && future->trail[tile_of(future->colony->cave.size, at)] & TRAIL_FALLEN)
        at.y--;
    return landing.y - at.y;
}

// Of the ends that more meet than under the whole plan: the worker's death, or else the commonest
// death, or else being left to pace.
static Loss count_lives(const Future *future, const uint8_t *planned_ends, int worker) {
    const LemmingsState *colony = future->colony;
    Loss losses[END_COUNT] = {{0}}, worst = {LOSS_NONE};
    for (int id = 0; id < colony->ledger->count; id++) {
        int end = future_end_of(future, id);
        losses[planned_ends[id]].count--;
        losses[end].count++;
        if (end != planned_ends[id] && !losses[end].is_the_worker)
            losses[end] = (Loss){LOSS_LIVES, losses[end].count, end,
                                 colony_last_tile(colony, &colony->lemmings[id]), id == worker};
    }
    for (int end = 0; end < END_COUNT; end++)
        if (end_is_death(end) && losses[end].count > 0 && !worst.is_the_worker &&
            (losses[end].is_the_worker || losses[end].count > worst.count))
            worst = losses[end];
    if (worst.end == FATE_SPLAT)
        worst.drop = measure_drop(future, worst.at);
    return worst.count == 0 && losses[FATE_ALIVE].count > 0 ? losses[FATE_ALIVE] : worst;
}

static int find_unreached(const Briefing *whole, const Briefing *without, int left_out) {
    for (int index = left_out + 1; index < whole->count; index++)
        if (without->errands[index].started_at == NOT_EVER &&
            whole->errands[index].started_at != NOT_EVER)
            return index + 1;
    return 0;
}

static Loss find_loss(const Briefing *whole, const Briefing *without, int left_out,
                      const Future *future, const uint8_t *planned_ends) {
    const Ledger *ledger = future->colony->ledger;
    if (!ledger->settled)
        return (Loss){LOSS_UNKNOWN};
    if (colony_outcome(future->colony) == OUTCOME_WON)
        return (Loss){LOSS_NONE};
    Loss loss = count_lives(future, planned_ends, whole->errands[left_out].worker);
    if (loss.kind == LOSS_NONE)
        loss = (Loss){ledger->gems_left ? LOSS_GEMS : LOSS_UNKNOWN, ledger->gems_left};
    // The worker's own death is nearer than any job that it then misses.
    if (!loss.is_the_worker || !end_is_death(loss.end))
        loss.unreached = find_unreached(whole, without, left_out);
    return loss;
}

void briefing_write(Briefing *briefing, Briefing *varied, Trial *trial, const LemmingsPlan *plan) {
    list_errands(briefing, trial->present, plan);
    if (briefing->count == 0)
        return;
    rehearse(briefing, trial, plan, (Variation){0});
    sort_by_start(briefing);
    varied->count = briefing->count;
    memcpy(varied->errands, briefing->errands, (size_t)briefing->count * sizeof(Errand));
    uint8_t planned_ends[MAX_LEMMINGS] = {0};
    for (int id = 0; id < trial->present->ledger->count; id++)
        planned_ends[id] = (uint8_t)future_end_of(&trial->future, id);
    for (int index = 0; index < briefing->count; index++) {
        Errand *errand = &briefing->errands[index];
        rehearse(varied, trial, plan, (Variation){errand});
        errand->loss = find_loss(briefing, varied, index, &trial->future, planned_ends);
        if (errand->job.posted <= trial->present->ledger->tick)
            continue;
        rehearse(varied, trial, plan, (Variation){errand, .is_hastened = true});
        errand->must_wait = trial->future.colony->ledger->settled &&
                            colony_outcome(trial->future.colony) != OUTCOME_WON;
    }
}
