// The numbers that make each kind of guard, and each difficulty, what it is.
#ifndef STEALTH_AGENTS_KINDS_H
#define STEALTH_AGENTS_KINDS_H

#include <stdbool.h>

typedef enum { WATCHMAN, ARCHER, DOG, SENTRY, RAT, GUARD_KINDS } GuardKind;

// A pace is in tenths of a tile a turn. A sneaking thief makes 10, and a running one 20.
enum { STRAIGHT_STRIDE = 10, DIAGONAL_STRIDE = 14 };

// How a kind decides. The last three are ways of steering.
typedef enum { MIND_TREE, MIND_UTILITY, MIND_PACK, MIND_SWEEP, MIND_FLOCK } GuardMind;

typedef struct {
    const char *title;
    GuardMind mind;
    int health;
    int range, dark_range, spread; // as in Eyes
    int nearness;                  // the radius within which he needs no eyes
    int stroll, hurry;             // paces
    bool animal;                   // opens no doors, and smells what is hidden or behind it
    bool vermin; // is nobody's ally: it feels the thief, but neither sees nor hears
    bool posted; // turns his head, but leaves his post for nothing
} GuardTraits;

enum { LONGEST_SIGHT = 10 };

extern const GuardTraits stealth_kinds[GUARD_KINDS];
extern const char *const stealth_kind_names[]; // ends with NULL

typedef enum { EASY, NORMAL, HARD, ADAPTIVE } Difficulty;

typedef struct {
    int thief_health;
    int extra_sight;
    int search_turns;
    int glimpse_alertness, clear_alertness; // gained in a turn of each kind of sighting
} Keenness;

extern const Keenness stealth_keenness[];            // for all but ADAPTIVE
extern const char *const stealth_difficulty_names[]; // ends with NULL

#endif
