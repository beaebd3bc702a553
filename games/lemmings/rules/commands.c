#include "lemmings/rules/commands.h"

#include "lemmings/agents/dispatch.h"
#include "lemmings/rules/orders.h"
#include "lemmings/rules/work.h"

static Job *open_job_at(const LemmingsState *colony, Point at) {
    Job *job = colony_job_at(colony, at);
    return job && !job->is_held ? job : NULL;
}

static const char *check_stock(const LemmingsState *colony, const Job *job) {
    return colony->ledger->stock[job->skill] > 0
               ? NULL
               : "None of that skill is left: 1 to 8 choose another.";
}

static const char *check_room(const LemmingsState *colony) {
    bool is_full = colony->ledger->job_count - colony->ledger->gems_left >= MAX_POSTED;
    return is_full ? "Too many jobs are waiting: cancel one first." : NULL;
}

static const char *check_site(const LemmingsState *colony, const Job *job) {
    const Cave *cave = &colony->cave;
    int x = job->at.x, y = job->at.y;
    if (open_job_at(colony, job->at))
        return "There is a job here already.";
    if (!cave_is_harmless(cave, x, y) && !cave_is_soft(cave, x, y))
        return "No lemming can ever stand there.";
    if (job->skill == SKILL_BLOCK && cave_has_blocker(cave, x, y))
        return "There is a blocker here already.";
    int ahead = job->skill == SKILL_DIG ? x : x + job->facing;
    int level = job->skill == SKILL_BASH ? y : y + 1;
    if (lemmings_skills[job->skill].tunnels && cave_ground(cave, ahead, level) == GROUND_STEEL)
        return "Steel stops all digging.";
    return check_room(colony);
}

// A talent is learnt at once, even in mid-air, and interrupts nothing.
static void teach(LemmingsState *colony, Lemming *lemming, const Job *job) {
    int talent = lemmings_skills[job->skill].talent;
    lemming->body.talents |= (uint8_t)talent;
    lemming->shadow.talents = lemming->body.talents;
    if (talent == TALENT_FLOAT)
        lemming->body.fallen = lemming->shadow.fallen = 0;
    lemming->route.length = 0;
    if (lemming->role == ROLE_ASSIGNED && lemming->hire.skill == job->skill)
        colony_set_free(colony, lemming);
    if (lemming->role != ROLE_FREE)
        return;
    Job taught = *job;
    dispatch_appoint(colony, &taught, lemming, CHOSEN_BY_HAND);
    lemming->role = ROLE_FREE;
    if (body_stands(&colony->cave, lemming->body))
        lemming->body.facing = job->facing;
}

// A lemming in mid-air takes its job down to where it will land.
static const char *check_lemming(const LemmingsState *colony, const Lemming *lemming, Job *job) {
    if (lemming_is_blocker(lemming) && job->skill != SKILL_BOMB)
        return "A blocker takes only a bomb. Undermine it to set it free.";
    if (lemming->role == ROLE_WORKING && lemming->hire.skill == SKILL_BOMB)
        return "The fuse is already lit.";
    if (lemming->body.clinging)
        return "A climber on a wall has its hands full.";
    if (march_is_doomed(&colony->cave, lemming->body))
        return "This lemming will not survive its fall.";
    job->at = body_point(march_landing(&colony->cave, lemming->body));
    return NULL;
}

static const char *post(LemmingsState *colony, Job job) {
    Ledger *ledger = colony->ledger;
    const char *refusal = check_stock(colony, &job);
    if (refusal)
        return refusal;
    job.posted = ledger->tick;
    Lemming *lemming = colony_lemming_for(colony, &job);
    if (lemming && lemmings_skills[job.skill].talent) {
        ledger->stock[job.skill]--;
        orders_note_start(colony, &job);
        teach(colony, lemming, &job);
        return NULL;
    }
    refusal = lemming ? check_lemming(colony, lemming, &job) : NULL;
    if (refusal || (refusal = check_site(colony, &job)))
        return refusal;
    ledger->stock[job.skill]--;
    Job *posted = colony_add_job(colony, job);
    if (lemming) {
        dispatch_appoint(colony, posted, lemming, CHOSEN_BY_HAND);
        if (body_stands(&colony->cave, lemming->body))
            colony_start_work(colony, lemming);
    }
    return NULL;
}

// The worker is put back where its own march would have taken it, or else posting and cancelling
// would steer lemmings for nothing.
static const char *cancel(LemmingsState *colony, Job *job) {
    if (!job)
        return "There is no unstarted job here to cancel.";
    if (job->skill == SKILL_GEM)
        return "A gem has to be collected.";
    if (job->worker != NOBODY) {
        Lemming *worker = &colony->lemmings[job->worker];
        worker->body = worker->shadow;
        colony_set_free(colony, worker);
    }
    Order *order = orders_find(colony, job);
    if (order)
        orders_remove(colony, order);
    colony->ledger->stock[job->skill]++;
    colony_remove_job(colony, job);
    return NULL;
}

static const char *urge(Job *job) {
    if (!job)
        return "There is no open job here to make urgent.";
    if (job->urgent)
        return "This job is urgent already.";
    job->urgent = true;
    return NULL;
}

static const char *set_rate(Ledger *ledger, int rate) {
    if (ledger->released == ledger->count)
        return "Every lemming is out already.";
    if (rate > ledger->slowest_rate)
        return "The hatch goes no slower than the level's own rate.";
    if (rate == ledger->rate)
        return rate == 1 ? "The hatch goes no faster than one a tick."
                         : "That is the rate already.";
    ledger->rate = rate;
    return NULL;
}

// Orders

static const char *obey(LemmingsState *colony, Command command, uint16_t serial) {
    if (command.action == LEMMINGS_RATE)
        return set_rate(colony->ledger, command.value);
    if (command.action == LEMMINGS_URGE)
        return urge(open_job_at(colony, command.at));
    Job job = lemmings_job_in(command);
    job.serial = (uint8_t)serial;
    return post(colony, job);
}

// A held job is on the board and out of stock. Whether it can be done is asked when its tick comes.
static const char *hold(LemmingsState *colony, const Order *order) {
    if (!order->serial)
        return "The plan is too long to hold any more.";
    if (order->action != LEMMINGS_POST)
        return NULL;
    Job job = lemmings_job_in(order_command(order));
    job.posted = order->tick;
    job.serial = (uint8_t)order->serial;
    job.is_held = true;
    const char *refusal = check_stock(colony, &job);
    if (refusal || (refusal = check_room(colony)))
        return refusal;
    colony->ledger->stock[job.skill]--;
    colony_add_job(colony, job);
    return NULL;
}

// Whoever sets the rate by hand takes it over from the plan. Of one tick's changes the last stands.
static void drop_later_rates(LemmingsState *colony) {
    for (int index = colony->ledger->order_count - 1; index >= 0; index--) {
        Order *other = &colony->orders[index];
        if (other->action == LEMMINGS_RATE && other->tick >= colony->ledger->tick)
            orders_remove(colony, other);
    }
}

// It is tried before it is entered, so that a refusal leaves no trace.
static const char *give_order(LemmingsState *colony, Command command) {
    Ledger *ledger = colony->ledger;
    Order order = orders_draft(colony, command, max_int(ledger->tick, ledger->hold_until));
    int started = ledger->jobs_started;
    const char *refusal =
        order.is_held ? hold(colony, &order) : obey(colony, command, order.serial);
    if (refusal)
        return refusal;
    order.turn = ledger->jobs_started > started ? (uint16_t)ledger->jobs_started : 0;
    ledger->hold_until = 0;
    if (command.action == LEMMINGS_RATE && !order.is_held)
        drop_later_rates(colony);
    if (order.serial)
        orders_add(colony, order);
    return NULL;
}

static void stir(Ledger *ledger) {
    ledger->dispatch_due = true;
    ledger->settled = false;
}

static void take_back_held_job(LemmingsState *colony, const Order *order) {
    for (Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++) {
        if (job->serial == order->serial) {
            colony->ledger->stock[job->skill]++;
            colony_remove_job(colony, job);
            return;
        }
    }
}

static bool is_due(const LemmingsState *colony, const Order *order) {
    return order && order->tick <= colony->ledger->tick;
}

// One that is refused leaves the plan.
void colony_release_orders(LemmingsState *colony) {
    const Order *end = colony->orders + colony->ledger->order_count;
    Order *order = orders_first_held(colony);
    for (const Order *due = order; due && due < end && is_due(colony, due); due++)
        take_back_held_job(colony, due);
    for (; is_due(colony, order); order = orders_first_held(colony)) {
        order->is_held = false;
        colony->ledger->held_count--;
        if (obey(colony, order_command(order), order->serial))
            orders_remove(colony, order);
        else
            stir(colony->ledger);
    }
}

static const char *carry_out(LemmingsState *colony, Command command) {
    if (colony_outcome(colony) != OUTCOME_PLAYING)
        return "The level is over.";
    switch (command.action) {
    case LEMMINGS_CANCEL: return cancel(colony, colony_job_at(colony, command.at));
    case LEMMINGS_GIVE_UP: colony->ledger->given_up = true; return NULL;
    case LEMMINGS_DISPATCH: colony->ledger->rule = (uint8_t)command.value; return NULL;
    case LEMMINGS_AT: colony->ledger->hold_until = command.value; return NULL;
    default: return give_order(colony, command);
    }
}

const char *colony_apply(LemmingsState *colony, Command command) {
    const char *refusal = carry_out(colony, command);
    if (!refusal)
        stir(colony->ledger);
    return refusal;
}

const char *lemmings_apply(World *world, Command command) {
    const char *refusal = colony_apply(world->self, command);
    if (!refusal)
        lemmings_judge(world);
    return refusal;
}
