// The game in progress. rules.c runs the clock, commands.c the player's orders, combat.c the
// shooting, and routes.c the flow fields.
#ifndef DEFENSE_RULES_H
#define DEFENSE_RULES_H

#include "ai/flow_field.h"
#include "defense/layout.h"

// DEFENSE_BUILD has a TowerKind as its value, or UPGRADE for the tower that is there.
enum { DEFENSE_BUILD = 1, DEFENSE_SELL, DEFENSE_AIM, DEFENSE_CALL, DEFENSE_ENDLESS };
enum { UPGRADE = -1 };
enum { BREAK_TICKS = 360, POINTS_PER_LIFE = 50, MARKS = 32, MARK_TICKS = 5 };

typedef struct {
    Tile tile, target; // where its last shot fell
    uint8_t kind, rank, aim, reload_ticks;
    int32_t sale_ticks; // while being sold it is a wall that does not shoot
} Tower;

// A creep is always on one tile, and hops when its progress pays for the step that the field names.
typedef struct {
    int32_t id;
    Tile tile;
    int32_t health, full_health, bounty;
    int16_t progress, destination;
    uint8_t kind, chill_percent, chill_ticks, was_hit;
} Creep;

// A recent death or leak, kept so that it can be seen.
typedef struct {
    Tile tile;
    int16_t ticks, leaked;
} Mark;

typedef struct {
    int64_t gold;
    int64_t earned, written_off; // by bounties and bonuses; by selling at a loss
    int32_t lives, endless;
    int32_t waves_called;
    int32_t wave_ticks, released; // of the latest wave
    int32_t break_ticks;          // until the next wave, once the latest has entered
    int32_t creep_count, tower_count, next_id;
    int32_t quiet_ticks; // since a creep last came or went
    Mark marks[MARKS];   // a ring
} Siege;

// A place to try out a wall.
typedef struct {
    Grid grid;
    Bfs flood;
} Survey;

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
    int heaviest_fire;
    Survey survey;
    struct Crowd *crowd;
} Defense;

void *defense_open(World *world);
void defense_step(World *world);
const char *defense_audit(const World *world);
void defense_keep_score(World *world);

bool defense_has_wave(const Defense *defense, int index);
// Whether creeps of the latest wave have yet to enter.
bool defense_is_releasing(const Defense *defense);
// Whether there are any, entering or on the board.
bool defense_is_fighting(const Defense *defense);
bool defense_can_call(const Defense *defense);
int defense_call_bonus(const Defense *defense);
void defense_start_wave(World *world);
// The ticks from a wave's first creep to its last.
int defense_wave_ticks(Wave wave);

static inline Gait defense_gait(const Creep *creep) {
    return defense_creeps[creep->kind].gait;
}

static inline const FlowField *defense_field_of(const Defense *defense, const Creep *creep) {
    return defense->fields[defense_gait(creep)][creep->destination];
}

// NULL if there is none, or off the board.
static inline Tower *defense_tower_at(const Defense *defense, Point at) {
    if (!size_contains(defense->layout.size, at))
        return NULL;
    int index = defense->tower_at[tile_of(defense->layout.size, at)];
    return index < 0 ? NULL : &defense->towers[index];
}

#endif
