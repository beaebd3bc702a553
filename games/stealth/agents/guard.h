// One guard: a body, what he knows, and his place in his kind's mind. These structs have no
// padding.
#ifndef STEALTH_AGENTS_GUARD_H
#define STEALTH_AGENTS_GUARD_H

#include "ai/belief.h"
#include "ai/blackboard.h"
#include "ai/follower.h"
#include "stealth/level/kind.h"

// The keys of a guard's blackboard. Each value is a Tile, except the heading.
typedef enum {
    FACT_THIEF,     // sensed at this moment
    FACT_LAST_SEEN, // by him or by whoever told him; known only while he is hostile
    FACT_HEADING,   // the Direction in which the thief was going then
    FACT_NOISE,     // something to check
    FACT_PEAK,      // where he will search next
    FACT_EXIT,      // that he is to watch
    FACT_REFUGE,    // that he is running to
    FACT_SCENT,     // where his nose says that the thief is
    FACT_DARK_LAMP,
    FACT_BODY,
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
    DOING_RING,
    DOING_ARM,
    DOING_ROUSE,
    DOING_RELIGHT,
    DOING_WAIT,
    DOING_REEL,
    DOING_SLEEP,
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
// No condition tells one distance or age from another beyond FAR.
enum { FAR = 99, NOWHERE = -1000, LONG_AGO = -1000, RECENT_BRANCHES = 12 };

typedef struct {
    int32_t stride;   // saved up towards his next step, in tenths of a tile
    int32_t waypoint; // the one he is making for
    int32_t held_up;  // turns for which another has stood in his way
    int32_t paused;   // turns spent at the waypoint, by `do patrol`
    int32_t walked_turn;
    Follower follower;
} Legs;

typedef struct {
    int32_t arrows, struck_turn;
    Point struck_at;
} Arms;

typedef enum { SAID_ON_OCCASION, SAID_BY_NODE, SAID_IN_TALK, SAID_IN_REPLY } Source;

// Where some words are written: a kind, and its line, node or talk.
typedef struct {
    Source source;
    int32_t kind, index;
} Utterance;

typedef struct {
    Utterance said;
    int32_t turn;        // that he said it
    Direction direction; // that it may name
    int32_t shouted_turn, talked_turn;
} Voice;

typedef struct {
    Point aim; // his last target, kept so that it can be drawn
    int32_t aimed_turn;
    Point threat; // where he last sensed the thief
    int32_t fright_turn;
    int32_t detour; // turns for which he follows A*, his steering having stuck
    int32_t phase;  // how far through his sweep he was on turn 0
} Steering;

// An action that a planner had to drop, for want of a fact.
typedef struct {
    int32_t node, action, lack, turn;
} Setback;

// His last plan. It sways only what he says.
typedef struct {
    int32_t node, goal, turn;
    uint32_t steps; // a bit for each action
    Setback setback;
} Scheme;

// The branches that he has been in, newest first, kept so that they can be drawn.
typedef struct {
    uint8_t branches[RECENT_BRANCHES], turns[RECENT_BRANCHES];
} Lately;

typedef struct {
    int32_t kind;
    GuardTraits traits;
    Point at;
    Direction facing;
    Doing doing;
    int32_t health;
    int32_t reeling; // turns until he recovers from a stone
    int32_t asleep;  // turns until he wakes from a dart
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
    uint32_t known_spoiled; // a bit for each of the house's fixtures

    BehaviourMemory tree;
    Steering steering;
    Scheme scheme;
    Lately lately;

    bool armed, has_flame, alarm_raised;
    bool found;    // as a body
    bool offstage; // left out of a look-ahead
    bool padding[3];
} Guard;

static inline bool noise_is_a_sight(Noise noise) {
    return noise == NOISE_FLICKER || noise == NOISE_GLIMPSE;
}

static inline const GuardTraits *guard_traits(const Guard *guard) {
    return &guard->traits;
}

static inline bool guard_is_active(const Guard *guard) {
    return guard->health > 0 && !guard->asleep && !guard->offstage;
}

// Hidden by fog, and so off the map.
static inline bool guard_is_unknown(const Guard *guard) {
    return guard->at.x == NOWHERE;
}

// The thief may step onto the tile of any other.
static inline bool guard_bars_the_way(const Guard *guard) {
    return guard->health > 0 && !guard->asleep && !guard_traits(guard)->vermin &&
           !guard_is_unknown(guard);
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
