// The state of a game: the cave, the lemmings and their jobs. It lies in one block, so that
// looking ahead starts with one memcpy.
#ifndef LEMMINGS_RULES_STATE_H
#define LEMMINGS_RULES_STATE_H

#include "ai/assignment.h"
#include "engine/world.h"
#include "lemmings/agents/flood.h"
#include "lemmings/rules/skills.h"

enum { MAX_POSTED = 200, MAX_JOBS = MAX_GEMS + MAX_POSTED, NOBODY = -1 };
// A win with gems scores one par less the ticks taken, and another less the steps walked to jobs.
enum { TIME_PAR = 10000, WALKING_PAR = 10000 };

enum { HAPPENING_HOME, HAPPENING_SPLAT, HAPPENING_SPLASH, HAPPENING_BLAST };

typedef enum { ROLE_WAITING, ROLE_FREE, ROLE_ASSIGNED, ROLE_WORKING, ROLE_GONE } Role;

// Why a lemming was chosen: by a DispatchRule, or else...
enum { CHOSEN_BY_HAND = DISPATCH_RULES, CHOSEN_IN_PASSING };

// A job that has not been started.
typedef struct {
    Point at;
    int32_t posted; // the tick; still to come, for a job that is held
    int16_t worker; // or NOBODY
    uint8_t skill;
    int8_t facing;
    bool urgent;
    bool reachable; // by a free lemming, when the dispatcher last looked
    bool is_held;
    uint8_t serial; // of its order, or 0
} Job;

// A command that is part of the player's plan.
typedef struct {
    Point at;
    int32_t tick;
    uint16_t serial; // from 1, and unlike any other's
    uint16_t turn;   // of a job that has started: its place among those, from 1
    uint8_t action, value, option;
    bool is_held;
} Order;

// A lemming's latest job, with all that is needed to run the flood that chose it again.
typedef struct {
    Point site;
    Body from;
    int32_t tick, edits, steps;
    uint8_t skill;
    uint8_t reason;
    uint8_t mixes; // a bit for each mix of talents that the flood was run for; 0 if never hired
    bool urgent;
} Hire;

// Finds out that a free lemming is going round in circles (Brent's method, on its left turns).
typedef struct {
    Point mark;
    int32_t edits, turns;
} Lap;

typedef struct {
    Body body;
    uint8_t role;
    uint8_t fate;
    bool pacing;    // for as long as the cave stays as it was at `lap.edits`
    uint8_t effort; // ticks into the present stroke
    int16_t strokes;
    bool overlooked; // it was in mid-air when the dispatcher last looked
    uint8_t padding[3];
    uint16_t turn;   // of its latest job, as in an Order; 0 for a gem
    int32_t left_at; // the tick at which it went home or died
    Lap lap;
    Body shadow; // while assigned: where its own march would have taken it
    Route route;
    Hire hire;
} Lemming;

// The dispatcher's latest round that hired anyone, from which it can be run again.
typedef struct {
    int32_t tick, edits;
    int16_t candidate_count, opening_count;
    uint8_t rule;
    bool urgent;
    uint16_t padding;
} Minutes;

typedef struct {
    Body body;
    int32_t id;
} Candidate;

typedef struct {
    uint16_t tile, skill;
} Opening;

typedef struct {
    int32_t tick;
    int32_t count, save; // as the level has them
    int32_t released, saved, dead;
    int32_t gems, gems_left;
    int32_t whistle; // the tick from which gems hire workers
    int32_t rate, slowest_rate, since_release;
    int32_t walked;  // the workers' steps to jobs
    int32_t busy_at; // the last tick at which anyone was on the way to a job or at work
    int32_t moving;  // how many are out and not blocking, as of the last tick
    int32_t job_count, jobs_started;
    int32_t order_count, held_count;
    int32_t hold_until;     // for the next order; 0 if it is to be carried out at once
    int32_t last_hired;     // or NOBODY
    int32_t dispatch_edits; // of the cave, when the dispatcher last looked
    uint8_t rule;
    bool dispatch_due; // a job or a free lemming has turned up since then
    bool settled;      // nothing more will happen unless the player acts
    bool given_up;
    int16_t stock[SKILL_COUNT];
    Minutes minutes;
    CaveJournal journal;
} Ledger;

_Static_assert(sizeof(Ledger) % _Alignof(Lemming) == 0, "the lemmings follow the ledger");

// The dispatcher's workspace, which holds nothing from one tick to the next.
typedef struct {
    Flood flood;
    Lemming **pool; // those who may be hired in this round; their nodes are the flood's goals
    int pool_count;
    unsigned pool_mixes;
    bool minuted; // this round has been
    Job **batch;  // the rest is for `optimal`
    int32_t *costs, *job_of_worker;
    Assignment *assignment;
} Dispatcher;

typedef struct {
    Ledger *ledger; // the start of the block
    Lemming *lemmings;
    Job *jobs;             // oldest first, so the held ones are last
    Order *orders;         // likewise
    Candidate *candidates; // these two belong to the minutes
    Opening *openings;
    Cave cave;
    size_t bytes;
    int job_capacity, order_capacity, hatch_count;
    Point hatches[MAX_HATCHES];
    Dispatcher *dispatcher;
    Happenings *happenings; // NULL in a copy
} LemmingsState;

// The block comes from `state` and the rest from `cache`, which may be the same arena.
LemmingsState *colony_new(const Level *level, Arena *state, Arena *cache);
// Both must have been made from the same level.
void colony_copy(LemmingsState *to, const LemmingsState *from);
void *lemmings_open(World *world);

Outcome colony_outcome(const LemmingsState *colony);
int64_t colony_score(const LemmingsState *colony);
// What a win with gems loses from each par.
int colony_time_cost(const LemmingsState *colony);
int colony_walking_cost(const LemmingsState *colony);
// Brings the world's outcome and score up to date.
void lemmings_judge(World *world);

// Of all skills together, as the level gives them.
int colony_total_stock(const Level *level);
bool colony_has_stock(const LemmingsState *colony);
// NULL if there is none.
Job *colony_job_at(const LemmingsState *colony, Point at);
Job *colony_job_of(const LemmingsState *colony, const Lemming *worker);
// The lemming on a tile that a job posted there would go to; NULL if there is none.
Lemming *colony_lemming_for(const LemmingsState *colony, const Job *job);
// Enters it after all that were posted no later.
Job *colony_add_job(LemmingsState *colony, Job job);
void colony_remove_job(LemmingsState *colony, Job *job);
// Puts a lemming back among the free ones.
void colony_set_free(LemmingsState *colony, Lemming *lemming);

// Anyone may borrow it between ticks.
static inline Flood *colony_flood(const LemmingsState *colony) {
    return &colony->dispatcher->flood;
}

static inline bool hire_took_a_search(const Hire *hire) {
    return hire->mixes && hire->reason != CHOSEN_BY_HAND && hire->reason != CHOSEN_IN_PASSING;
}

static inline int colony_id(const LemmingsState *colony, const Lemming *lemming) {
    return (int)(lemming - colony->lemmings);
}

// Where it is, or where it left the game, even if that was over the edge.
static inline Point colony_last_tile(const LemmingsState *colony, const Lemming *lemming) {
    Size size = colony->cave.size;
    return (Point){clamp_int(lemming->body.x, 0, size.width - 1),
                   min_int(lemming->body.y, size.height - 1)};
}

static inline bool lemming_is_out(const Lemming *lemming) {
    return lemming->role != ROLE_WAITING && lemming->role != ROLE_GONE;
}

static inline bool lemming_is_blocker(const Lemming *lemming) {
    return lemming->role == ROLE_WORKING && lemming->hire.skill == SKILL_BLOCK;
}

// There is no teaching a climber to climb.
static inline bool talents_suit(int talents, int skill) {
    return !(talents & lemmings_skills[skill].talent);
}

#endif
