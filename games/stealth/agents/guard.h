// One guard: a body, what he knows, and one sort of mind. These structs have no padding.
#ifndef STEALTH_AGENTS_GUARD_H
#define STEALTH_AGENTS_GUARD_H

#include "ai/behaviour_tree.h"
#include "ai/belief.h"
#include "ai/blackboard.h"
#include "ai/follower.h"
#include "stealth/agents/kinds.h"

// The keys of a guard's blackboard. Each value is a Tile, except the heading.
typedef enum {
    FACT_THIEF,     // sensed at this moment
    FACT_LAST_SEEN, // by him or by whoever told him; known only while he is hostile
    FACT_HEADING,   // the Direction in which the thief was going then
    FACT_NOISE,     // something to check
    FACT_PEAK,      // where he will search next
    FACT_EXIT,      // that he is to watch
    FACT_REFUGE,    // that he is running to
    FACT_COUNT,
} Fact;

typedef enum {
    DOING_PATROL,
    DOING_SWEEP,
    DOING_FLOCK,
    DOING_LOOK,
    DOING_INVESTIGATE,
    DOING_SEARCH,
    DOING_WATCH_EXIT,
    DOING_CHASE,
    DOING_ATTACK,
    DOING_FLEE,
    DOING_SEEK_COVER,
    DOING_RELOAD,
    DOING_CALL,
    DOING_REEL,
    DOING_DOWN,
    DOING_COUNT,
} Doing;

// A scale: the keener, the greater.
typedef enum { CALM = 0, SUSPICIOUS = 1, HOSTILE = 2 } Mood;

// Sounds, and the sights that are checked as sounds are.
typedef enum {
    NOISE_STONE,
    NOISE_SQUEAK,
    NOISE_STEPS,
    NOISE_SHOUT,
    NOISE_FLICKER, // a moment's view, worth no more than a stare
    NOISE_GLIMPSE,
    NOISE_KINDS,
} Noise;

// Alertness runs from 0, which is calm, through suspicion to this, and on up by one for each turn
// that he will go on searching.
enum { HOSTILE_ALERTNESS = 100 };
enum { LONG_AGO = -1000, QUIVER = 3, ARCHER_OPTIONS = 5, ARCHER_INPUTS = 8, SWEEP_TURNS = 24 };

typedef struct {
    int32_t stride;   // saved up towards his next step, in tenths of a tile
    int32_t waypoint; // the one he is making for
    int32_t held_up;  // turns for which another has stood in his way
    int32_t walked_turn;
    Follower follower;
} Legs;

typedef struct {
    int32_t arrows, struck_turn;
    Point struck_at;
} Arms;

typedef struct {
    int32_t line, turn;  // what he last said, and when
    Direction direction; // that he named in it
    int32_t shouted_turn;
} Voice;

typedef struct {
    int32_t inputs[ARCHER_INPUTS], scores[ARCHER_OPTIONS]; // of his last choice
    int32_t option, progress;                              // turns spent on it
} UtilityMind;

typedef enum { ROLE_CHASE, ROLE_HEAD_OFF, ROLE_FLANK, ROLE_ERRATIC, ROLE_COUNT } PackRole;

typedef struct {
    Point aim;      // what it steers for, or away from
    int32_t detour; // turns for which it follows A*, its steering having stuck
    union {
        PackRole role;         // MIND_PACK
        int32_t startled_turn; // MIND_FLOCK
        int32_t phase;         // MIND_SWEEP: how far through the sweep he was on turn 0
    };
} SteeringMind;

typedef struct {
    GuardKind kind;
    Point at;
    Direction facing;
    Doing doing;
    int32_t health;
    int32_t reeling; // turns until he recovers from a stone
    Tile touching;   // where he has just put his hands, or NO_TILE
    Legs legs;
    Arms arms;
    Voice voice;

    Blackboard knows;
    Blackboard pondered; // what he knew as he last began to think
    int32_t alertness;
    Noise noise;                       // what FACT_NOISE was
    int32_t false_alarms[NOISE_KINDS]; // how many of each kind he has heard
    uint32_t checked_hideouts;         // a bit for each of the heist's, since the last sighting
    Belief belief;

    BehaviourMemory tree; // all of a MIND_TREE, and the routine that others fall back on
    union {
        UtilityMind utility;
        SteeringMind steering;
    } mind; // as his kind's GuardMind says

    bool found;    // as a body
    bool offstage; // left out of a look-ahead
    bool padding[2];
} Guard;

static inline bool noise_is_a_sight(Noise noise) {
    return noise == NOISE_FLICKER || noise == NOISE_GLIMPSE;
}

static inline const GuardTraits *guard_traits(const Guard *guard) {
    return &stealth_kinds[guard->kind];
}

static inline bool guard_is_active(const Guard *guard) {
    return guard->health > 0 && !guard->offstage;
}

static inline bool guard_is_badly_hurt(const Guard *guard) {
    return guard->health * 2 < guard_traits(guard)->health;
}

static inline Mood guard_mood(const Guard *guard) {
    return guard->alertness >= HOSTILE_ALERTNESS ? HOSTILE : guard->alertness ? SUSPICIOUS : CALM;
}

static inline bool guard_knows(const Guard *guard, Fact fact) {
    return blackboard_knows(&guard->knows, (int)fact);
}

static inline void guard_forget(Guard *guard, Fact fact) {
    blackboard_forget(&guard->knows, (int)fact);
}

// A rat only feels that something is near.
static inline bool guard_sees_thief(const Guard *guard) {
    return !guard_traits(guard)->vermin && guard_knows(guard, FACT_THIEF);
}

static inline bool guard_is_hunting(const Guard *guard) {
    return guard_mood(guard) == HOSTILE && !guard_sees_thief(guard) && !guard_traits(guard)->posted;
}

static inline bool guard_faces_foe(const Guard *guard) {
    return guard_sees_thief(guard) && guard_mood(guard) == HOSTILE;
}

#endif
