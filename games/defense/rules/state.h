// The game in progress, and the flow fields that follow from its towers. They are rebuilt when the
// towers change, never for a tick.
#ifndef DEFENSE_RULES_STATE_H
#define DEFENSE_RULES_STATE_H

#include "defense/agents/routes.h"
#include "engine/world.h"

enum { POINTS_PER_LIFE = 50, BLOCK_SIDE = 4 };

typedef struct {
    Tile tile, target; // where its last shot fell
    uint8_t kind, rank, aim, reload_ticks;
    int32_t sale_ticks;   // while being sold it is a wall that does not shoot
    int64_t kills, dealt; // the health that it has taken, without overkill
} Tower;

// A creep is always on one tile, and hops when its progress pays for the step that the field names.
typedef struct {
    int32_t id;
    Tile tile;
    int32_t health, full_health, bounty;
    int16_t progress, destination;
    uint8_t kind, chill_percent, chill_ticks, was_hit;
    int32_t wave; // its index
} Creep;

// The rules note all but the shots, which are too many, and can be read from the towers.
typedef enum {
    HAPPENING_KILL,
    HAPPENING_BOUNTY,
    HAPPENING_LEAK,
    HAPPENING_TOLL,
    HAPPENING_ALARM,
    HAPPENING_DART,
    HAPPENING_SHOT,
    HAPPENING_BLAST,
} HappeningKind;

// The creeps of one kind that have got through.
typedef struct {
    int32_t creeps, lives;
} Breach;

// What one wave has cost. Only the verdict reads it: it has no bearing on play.
typedef struct {
    int32_t wave, lives;
    Breach breaches[CREEP_KINDS];
} WaveToll;

enum { TALLIED_WAVES = 16 }; // waves this far apart share a tally, and begin it afresh

typedef struct {
    int64_t gold;
    int64_t earned, written_off; // by bounties and bonuses; by selling at a loss
    int64_t call_bonuses;        // their part of what was earned
    int64_t most_spent;          // at any one time, so that selling up at the end saves nothing
    int32_t lives, endless;
    int32_t waves_called;
    int32_t wave_ticks, released[MAX_GROUPS]; // of the latest wave
    int32_t break_ticks;                      // until the next wave, once the latest has entered
    int32_t creep_count, tower_count, next_id;
    int32_t quiet_ticks; // since a creep last came or went
    int32_t leak_tick;   // the latest in which a creep got through, to as many bits as fit; or 0
    Breach breaches[CREEP_KINDS];
    int32_t leak_kind, leak_wave; // of that creep
    WaveToll tolls[TALLIED_WAVES], worst_toll;
} Siege;

// A place to try out a wall.
typedef struct {
    Grid grid;
    Bfs flood;
} Survey;

typedef struct {
    Point at;
    int next; // in the same block
} CrowdMember;

// The creeps sorted into square blocks of the board, so that a tower looks only at those nearby.
typedef struct {
    Size blocks;
    int16_t *first;
    CrowdMember *members; // in the order of the creeps
    int *found;           // the answer to the latest question
} Crowd;

typedef struct {
    Layout layout;
    Siege *siege;
    Tower *towers;
    Creep *creeps; // oldest first
    int tower_capacity, creep_capacity;

    // The rest follows from the above.
    int map_version;   // changes with the towers and their ranks, and never repeats
    int16_t *tower_at; // an index, or -1
    Grid grids[GAITS];
    FlowField *fields[GAITS][DESTINATIONS]; // NULL where no wave needs one
    int32_t *fire;                          // the damage a second that can reach each tile
    uint8_t *chill;                         // the most that frost slows a creep there, in percent
    int heaviest_fire;
    Survey survey;
    Crowd crowd;
} DefenseState;

void *defense_open(World *world);
void defense_refresh(World *world);
void defense_open_survey(Survey *survey, Size size, Arena *arena);
// Brings everything up to date with the list of towers.
void defense_reroute(DefenseState *state);
// The same, when only a rank has changed.
void defense_reprice_fire(DefenseState *state);
// The kind that has taken most lives, leaving one out; CREEP_KINDS leaves out none.
CreepKind defense_worst_breach(const Breach breaches[CREEP_KINDS], CreepKind except);

static inline void defense_keep_score(World *world, const Siege *siege) {
    world->now->score = siege->earned + (int64_t)POINTS_PER_LIFE * siege->lives;
}

// All that the player has ever had to spend.
static inline int64_t defense_income(const DefenseState *state) {
    return level_number(state->layout.level, DEFENSE_GOLD) + state->siege->earned;
}

// The cheapest tower, bought more for where it stands than for its arrows.
static inline bool defense_is_plain_wall(const Tower *tower) {
    return tower->kind == TOWER_ARROW && tower->rank == 0;
}

static inline Gait defense_gait(const Creep *creep) {
    return defense_creeps[creep->kind].gait;
}

// In path cost a tick.
static inline int defense_creep_speed(const Creep *creep) {
    return defense_creeps[creep->kind].speed * (100 - creep->chill_percent) / 100;
}

static inline const FlowField *defense_field_of(const DefenseState *state, const Creep *creep) {
    return state->fields[defense_gait(creep)][creep->destination];
}

// NULL if there is none, or off the board.
static inline Tower *defense_tower_at(const DefenseState *state, Point at) {
    if (!size_contains(state->layout.size, at))
        return NULL;
    int index = state->tower_at[tile_of(state->layout.size, at)];
    return index < 0 ? NULL : &state->towers[index];
}

#endif
