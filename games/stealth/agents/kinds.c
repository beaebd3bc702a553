#include "stealth/agents/kinds.h"

#include <stddef.h>

const char *const stealth_kind_names[] = {"watchman", "archer", "dog", "sentry", "rat", NULL};
const char *const stealth_difficulty_names[] = {"easy", "normal", "hard", "adaptive", NULL};

// clang-format off
const GuardTraits stealth_kinds[GUARD_KINDS] = {
    //                        mind     health  range  dark  spread  near  stroll  hurry
    [WATCHMAN] = {"Watchman", MIND_TREE,    5,     8,    5,     90,    1,      7,    11},
    [ARCHER]   = {"Archer",   MIND_UTILITY, 4,     9,    6,     70,    1,      6,    10},
    [DOG]      = {"Dog",      MIND_PACK,    3,     5,    4,    100,    2,      8,    18, .animal = true},
    [SENTRY]   = {"Sentry",   MIND_SWEEP,   5,     9,    6,     60,    1,      7,     7, .posted = true},
    [RAT]      = {"Rat",      MIND_FLOCK,   1,     0,    0,      0,    1,      6,    15, .animal = true, .vermin = true},
};

const Keenness stealth_keenness[] = {
    //          health  sight  search  glimpse  clear
    [EASY]   = {     6,    -1,     16,      20,    40},
    [NORMAL] = {     4,     0,     26,      30,    60},
    [HARD]   = {     3,     1,     40,      50,    65},
};
// clang-format on
