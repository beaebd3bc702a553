#include "stealth/cast.h"

#include <stddef.h>

const char *const stealth_kind_names[] = {"watchman", "archer", "dog", "sentry", "rat", NULL};
const char *const stealth_difficulty_names[] = {"easy", "normal", "hard", "adaptive", NULL};

// clang-format off
const GuardTraits stealth_traits[GUARD_KINDS] = {
    //                        health  range  dark  spread  near  stroll  hurry  animal
    [WATCHMAN] = {"Watchman",      5,     8,    5,     90,    1,      7,    11,  false},
    [ARCHER]   = {"Archer",        4,     9,    6,     70,    1,      6,    10,  false},
    [DOG]      = {"Dog",           3,     5,    4,    100,    2,      8,    18,  true},
    [SENTRY]   = {"Sentry",        5,     9,    6,     60,    1,      7,     7,  false},
    [RAT]      = {"Rat",           1,     0,    0,      0,    1,      6,    15,  true},
};

const Keenness stealth_keenness[ADAPTIVE] = {
    //          health  sight  search  glimpse  clear
    [EASY]   = {     6,    -1,     16,      20,    40},
    [NORMAL] = {     4,     0,     26,      30,    60},
    [HARD]   = {     3,     1,     40,      50,    65},
};
// clang-format on
