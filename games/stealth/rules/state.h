// Everything that changes during a heist. These structs are laid out without padding.
#ifndef STEALTH_RULES_STATE_H
#define STEALTH_RULES_STATE_H

#include "ai/assignment.h"
#include "engine/world.h"
#include "stealth/agents/thought.h"
#include "stealth/level/difficulty.h"
#include "stealth/level/format.h"
#include "stealth/level/house.h"

typedef struct {
    Point at;
    Direction heading;
    int32_t health, stones, loot;
    int32_t smoke, darts;
    int32_t soft_steps; // running steps that his shoes will still muffle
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

// Two guards, and the rule of the first one's kind by which they talked.
typedef struct {
    int32_t speaker, listener, rule, turn;
} Overheard;

typedef struct {
    Point at;
    int32_t turns; // for which it will still hang; 0 if there is none
} Cloud;

enum { CLOUDS = 4, REMEMBERED_HIDEOUTS = 8, ECHOES = 4, BEST_FORM = 90 };

typedef struct {
    Thief thief;
    int32_t turn;
    int32_t mid_turn;      // 1 after the first of the two running steps that make a turn
    int32_t progress_turn; // when he last took loot or broke new ground
    int32_t form;          // how well the player is doing, from 0 to BEST_FORM
    int32_t seen_ticks, knockouts, alarms;
    int32_t map_version;                // goes up when a body changes the walking grids
    Tile hideouts[REMEMBERED_HIDEOUTS]; // where the thief has been found
    int32_t hideout_count;
    Echo echoes[ECHOES];
    int32_t echo_count;
    uint32_t spoiled; // a bit for each of the house's fixtures
    Overheard overheard;
    Cloud clouds[CLOUDS];
    int32_t activity[DOING_COUNT]; // guards' turns spent on each
} Heist;

enum { MAX_SQUAD = 8 };

enum {
    HAPPENED_THEFT,
    HAPPENED_THROW,
    HAPPENED_ARROW,
    HAPPENED_BLOW,
    HAPPENED_KNOCKOUT,
    HAPPENED_ALARM,
    HAPPENING_KINDS
};

typedef struct StealthState StealthState;

// See fog.h.
typedef struct {
    StealthState *known;
    Sound earshot; // of the thief
} Fog;

// A game's `world->self`, or a copy in which to look ahead.
struct StealthState {
    Moment *now;
    Heist *heist;
    Guard *guards;
    int guard_count;
    bool *loot_taken, *lamp_broken;
    uint8_t *trodden; // a bit for each tile that the thief has been on since he last took loot

    // The rest follows from the level and the state.
    House house;
    KindList kinds;
    Patrol *patrols;
    uint16_t *occupant; // for each tile, 1 + the index of the guard on it
    bool *lamp_shining;
    TileList obstacles; // the found bodies that the walking grids now avoid
    bool any_down;      // so it is worth looking for bodies
    TileList dark_lamps;
    GoalPlanner planner;
    Search *search;
    Tile *route;
    Sound sound;
    Assignment *assignment;
    bool imagined;          // a look-ahead, in which nothing happens by mere chance
    Budget *budget;         // that a look-ahead spends from, or NULL
    Happenings *happenings; // NULL in a look-ahead
    Thought *thought;       // NULL unless somebody is looking
    Fog *fog;               // NULL without fog, and in a look-ahead
};

// One guard in his game: what a behaviour is given.
typedef struct {
    StealthState *game;
    Guard *guard;
} Actor;

void *stealth_open(World *world);
void stealth_refresh(World *world);
// Brings the caches into line with the state.
void stealth_mend_caches(StealthState *game);
// Makes routes bend round the bodies that have been found.
void stealth_mark_obstacles(StealthState *game);
// Where a guard's sweep points on a turn.
Direction stealth_sweep_facing(const StealthState *game, const Guard *guard, int turn);

// Of a kind, and not yet placed.
Guard stealth_new_guard(const StealthState *game, int kind);

StealthState *stealth_new_copy(const Level *level, Arena *arena);
// Makes `copy` equal to `game`, but with its own dice, and with only the guards who are on `stage`.
// Whatever sways the copy's future must be in the observation, since brains look ahead in one.
void stealth_imagine(StealthState *copy, const StealthState *game, Rect stage, Random dice);

static inline Rect stealth_whole_house(const StealthState *game) {
    return (Rect){0, 0, game->house.size.width, game->house.size.height};
}

// In fog, only what the thief can see is shown.
static inline void stealth_show(const StealthState *game, Happening happening) {
    if (!game->fog ||
        sight_reaches(&game->house.scenery.sight, game->heist->thief.at, happening.at))
        happenings_note(game->happenings, happening);
}

static inline Point guard_recall(const StealthState *game, const Guard *guard, Fact fact) {
    return point_of(game->house.size, guard->knows.values[fact]);
}

static inline void guard_note(const StealthState *game, Guard *guard, Fact fact, Point at) {
    blackboard_write(&guard->knows, (int)fact, tile_of(game->house.size, at), game->heist->turn);
}

static inline const Kind *guard_kind(const StealthState *game, const Guard *guard) {
    return &game->kinds.kinds[guard->kind];
}

// Where to record his thinking; NULL unless somebody is looking at him.
static inline Thought *stealth_thought_of(Actor actor) {
    Thought *thought = actor.game->thought;
    return thought && thought->guard == actor.guard ? thought : NULL;
}

static inline int stealth_turns_since(const StealthState *game, int turn) {
    return min_int(game->heist->turn - turn, FAR);
}

static inline bool stealth_is_spoiled(const StealthState *game, Point at) {
    int fixture = tile_list_find(game->house.fixtures, tile_of(game->house.size, at));
    return fixture >= 0 && game->heist->spoiled >> fixture & 1;
}

static inline const Patrol *guard_patrol(const StealthState *game, const Guard *guard) {
    return &game->patrols[guard - game->guards];
}

static inline const Grid *guard_grid(const StealthState *game, const Guard *guard) {
    return &game->house.walks[guard_traits(guard)->animal];
}

// Standing or lying; NULL if there is none.
static inline Guard *stealth_guard_at(const StealthState *game, Point at) {
    int occupant = game->occupant[tile_of(game->house.size, at)];
    return occupant ? &game->guards[occupant - 1] : NULL;
}

static inline char stealth_tile(const StealthState *game, Point at) {
    return level_tile(game->house.level, at);
}

static inline size_t stealth_trodden_bytes(const StealthState *game) {
    return (size_t)divide_up(size_area(game->house.size), 8);
}

static inline bool stealth_has_all_loot(const StealthState *game) {
    return game->heist->thief.loot == game->house.loot.count;
}

// The index of a tile among the hiding places where the thief has been found, or -1.
static inline int stealth_known_hideout(const StealthState *game, Point at) {
    Heist *heist = game->heist;
    TileList known = {heist->hideouts, min_int(heist->hideout_count, REMEMBERED_HIDEOUTS)};
    return tile_list_find(known, tile_of(game->house.size, at));
}

// Never ADAPTIVE: that stands for one of the others, by the player's form.
static inline Difficulty stealth_difficulty(const StealthState *game) {
    int chosen = level_number(game->house.level, STEALTH_DIFFICULTY);
    int thirds = 3 * game->heist->form / BEST_FORM;
    if (chosen != ADAPTIVE)
        return (Difficulty)chosen;
    return thirds == 0 ? EASY : thirds == 1 ? NORMAL : HARD;
}

// INT32_MAX if the level has no dawn.
static inline int stealth_turns_to_dawn(const StealthState *game) {
    int dawn = level_number(game->house.level, STEALTH_DAWN);
    return dawn ? dawn - game->heist->turn : INT32_MAX;
}

// Whether the game can be lost without a blow.
static inline bool stealth_is_unforgiving(const StealthState *game) {
    return level_number(game->house.level, STEALTH_DAWN) ||
           level_number(game->house.level, STEALTH_ALARM) == ALARM_LOSE;
}

static inline void stealth_change_form(StealthState *game, int change) {
    game->heist->form = clamp_int(game->heist->form + change, 0, BEST_FORM);
}

#endif
