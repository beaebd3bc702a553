// Everything that changes during a heist. These structs are laid out without padding.
#ifndef STEALTH_STATE_H
#define STEALTH_STATE_H

#include "ai/assignment.h"
#include "ai/behaviour_tree.h"
#include "ai/belief.h"
#include "ai/blackboard.h"
#include "ai/follower.h"
#include "stealth/house.h"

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

typedef enum { CALM, SUSPICIOUS, HOSTILE } Mood;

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

typedef enum { ROLE_CHASE, ROLE_HEAD_OFF, ROLE_FLANK, ROLE_ERRATIC, ROLE_COUNT } PackRole;

enum { ARCHER_OPTIONS = 5, ARCHER_INPUTS = 8, QUIVER = 3 };

typedef struct {
    int32_t inputs[ARCHER_INPUTS], scores[ARCHER_OPTIONS]; // of his last choice
    int32_t option, progress;                              // turns spent on it
    int32_t arrows;
} Archery;

// Alertness runs from 0, which is calm, through suspicion to this, and on up by one for each turn
// that he will go on searching.
enum { HOSTILE_ALERTNESS = 100 };
enum { LONG_AGO = -1000 };

typedef struct {
    GuardKind kind;
    Point at;
    Direction facing;
    int32_t health, stride;
    int32_t waypoint; // the one he is making for
    int32_t held_up;  // turns for which another has stood in his way
    int32_t reeling;  // turns until he recovers from a stone
    Tile touching;    // where he has just put his hands, or NO_TILE
    Follower follower;

    Blackboard knows;
    int32_t alertness;
    Noise noise;                       // what FACT_NOISE was
    int32_t false_alarms[NOISE_KINDS]; // how many of each kind he has heard
    uint32_t checked_hideouts;         // a bit for each of the heist's, since the last sighting
    Belief belief;

    Doing doing;
    BehaviourMemory tree;
    Blackboard pondered; // what he knew as he last began to think
    Archery archery;
    PackRole role;
    Point aim;      // what a dog steers for, or where a blow or an arrow last landed
    int32_t detour; // turns for which a dog follows A*, its steering having stuck
    int32_t phase;  // of a sentry's sweep
    int32_t walked_turn, struck_turn, shouted_turn, startled_turn; // the last of each
    int32_t line, line_turn;                                       // what he last said
    Direction line_direction;

    bool found;    // as a body
    bool offstage; // left out of a look-ahead
    bool padding[2];
} Guard;

typedef struct {
    Point at;
    Direction heading;
    int32_t health, stones, loot;
    int32_t hurt_tick;
    Sighting exposure; // the best view that any guard had this tick
    bool running;
    bool acted, ran, heard; // this tick
    bool offstage;          // left out of a look-ahead
    bool padding[3];
} Thief;

// Kept so that it can be drawn.
typedef struct {
    Point at;
    Noise kind;
    int32_t loudness, tick;
} Echo;

enum { REMEMBERED_HIDEOUTS = 8, ECHOES = 4, BEST_FORM = 90 };

typedef struct {
    Thief thief;
    int32_t turn;
    int32_t mid_turn;      // 1 after the first of the two running steps that make a turn
    int32_t progress_turn; // when he last took loot or broke new ground
    int32_t form;          // how well the player is doing, from 0 to BEST_FORM
    int32_t seen_ticks, knockouts, alarms;
    int32_t bodies, map_version;
    Tile hideouts[REMEMBERED_HIDEOUTS]; // where the thief has been found
    int32_t hideout_count;
    Echo echoes[ECHOES];
    int32_t echo_count;
    Point thrown_from, thrown_to;
    int32_t thrown_tick;
} Heist;

enum { MAX_SQUAD = 8 };

// A game's `world->self`, or a copy in which to look ahead.
typedef struct {
    Moment *now;
    Heist *heist;
    Guard *guards;
    int guard_count;
    bool *loot_taken, *lamp_broken;
    uint8_t *trodden; // a bit for each tile that the thief has been on since he last took loot

    // The rest follows from the level and the state.
    House house;
    Patrol *patrols;
    uint16_t *occupant; // for each tile, 1 + the index of the guard on it
    bool *lamp_shining;
    TileList obstacles; // the found bodies that the walking grids now avoid
    BehaviourTree watchman_tree, routine_tree;
    Search *search;
    Tile *route;
    Sound sound;
    Assignment *assignment;
    bool imagined;  // a look-ahead, in which nothing happens by mere chance
    Budget *budget; // that a look-ahead spends from, or NULL
} Stealth;

// One guard in his game: what a behaviour is given.
typedef struct {
    Stealth *game;
    Guard *guard;
} Actor;

static inline const GuardTraits *guard_traits(const Guard *guard) {
    return &stealth_traits[guard->kind];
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
    return guard->kind != RAT && guard_knows(guard, FACT_THIEF);
}

static inline bool guard_is_hunting(const Guard *guard) {
    return guard_mood(guard) == HOSTILE && !guard_sees_thief(guard) && guard->kind != SENTRY;
}

static inline bool guard_faces_foe(const Guard *guard) {
    return guard_sees_thief(guard) && guard_mood(guard) == HOSTILE;
}

static inline Point guard_recall(const Stealth *game, const Guard *guard, Fact fact) {
    return point_of(game->house.size, guard->knows.values[fact]);
}

static inline void guard_note(const Stealth *game, Guard *guard, Fact fact, Point at) {
    blackboard_write(&guard->knows, (int)fact, tile_of(game->house.size, at), game->heist->turn);
}

static inline const Patrol *guard_patrol(const Stealth *game, const Guard *guard) {
    return &game->patrols[guard - game->guards];
}

static inline const Grid *guard_grid(const Stealth *game, const Guard *guard) {
    return &game->house.walks[guard_traits(guard)->animal];
}

// Standing or lying; NULL if there is none.
static inline Guard *stealth_guard_at(const Stealth *game, Point at) {
    int occupant = game->occupant[tile_of(game->house.size, at)];
    return occupant ? &game->guards[occupant - 1] : NULL;
}

static inline char stealth_tile(const Stealth *game, Point at) {
    return level_tile(game->house.level, at);
}

static inline size_t stealth_trodden_bytes(const Stealth *game) {
    return (size_t)divide_up(size_area(game->house.size), 8);
}

// Never ADAPTIVE: that stands for one of the others, by the player's form.
static inline Difficulty stealth_difficulty(const Stealth *game) {
    int chosen = level_number(game->house.level, STEALTH_DIFFICULTY);
    int by_form = min_int(game->heist->form * ADAPTIVE / BEST_FORM, HARD);
    return (Difficulty)(chosen == ADAPTIVE ? by_form : chosen);
}

static inline void stealth_change_form(Stealth *game, int change) {
    game->heist->form = clamp_int(game->heist->form + change, 0, BEST_FORM);
}

#endif
