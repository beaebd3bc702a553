// How everything looks, which is also the legend.
#ifndef DEFENSE_VIEW_GLYPHS_H
#define DEFENSE_VIEW_GLYPHS_H

#include "defense/rules/stats.h"
#include "engine/canvas.h"

enum { HEALTH_STEPS = 5 };

// clang-format off
enum {
    LOOK_PLAIN, LOOK_FAST, LOOK_SWARM, LOOK_ARMOURED, LOOK_FLYING, LOOK_WARY, LOOK_BOSS,
    LOOK_SLOWED, LOOK_SEALED, LOOK_CUT, LOOK_SPAWN, LOOK_GOAL,
    LOOK_ARROW, LOOK_SNIPER, LOOK_CANNON, LOOK_FROST, LOOK_FLAK, LOOK_SELLING,
    LOOK_PLANNED, LOOK_NEXT, LOOK_ROUTE, LOOK_OLD_ROUTE, LOOK_WARY_ROUTE, LOOK_FLIGHT,
    LOOK_RANGE, LOOK_FIRE, LOOK_HEAVY_FIRE, LOOK_FIELD, LOOK_FRONTIER, LOOK_MUD,
    LOOK_HEALTH, LOOK_SHOT = LOOK_HEALTH + HEALTH_STEPS,
    LOOK_BLAST, LOOK_DEATH, LOOK_LEAK, LOOK_ROCK, LOOK_FLOOR,
};
// clang-format on

extern const Glyph defense_glyphs[];
extern const int defense_creep_looks[CREEP_KINDS];
extern const int defense_tower_looks[TOWER_KINDS];

#endif
