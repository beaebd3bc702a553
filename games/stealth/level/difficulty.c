#include "stealth/level/difficulty.h"

#include "stealth/level/format.h"

const char *const stealth_difficulty_names[] = {"easy", "normal", "hard", "adaptive", NULL};

// clang-format off
const Keenness stealth_keenness[] = {
    //          health  sight  search  glimpse  clear
    [EASY]   = {     6,    -1,     16,      20,    40},
    [NORMAL] = {     4,     0,     26,      30,    60},
    [HARD]   = {     3,     1,     40,      50,    65},
};
// clang-format on

int stealth_opening_health(const Level *level) {
    int given = level_number(level, STEALTH_HEALTH);
    int chosen = level_number(level, STEALTH_DIFFICULTY);
    return given ? given : stealth_keenness[chosen == ADAPTIVE ? NORMAL : chosen].thief_health;
}
