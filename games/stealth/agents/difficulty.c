#include "stealth/agents/difficulty.h"

#include <stddef.h>

const char *const stealth_difficulty_names[] = {"easy", "normal", "hard", "adaptive", NULL};

// clang-format off
const Keenness stealth_keenness[] = {
    //          health  sight  search  glimpse  clear
    [EASY]   = {     6,    -1,     16,      20,    40},
    [NORMAL] = {     4,     0,     26,      30,    60},
    [HARD]   = {     3,     1,     40,      50,    65},
};
// clang-format on
