// How everything looks, which is also the legend.
#ifndef DEFENSE_GLYPHS_H
#define DEFENSE_GLYPHS_H

#include "defense/stats.h"
#include "engine/canvas.h"

enum { HEALTH_STEPS = 5 };

enum {
    LOOK_CREEP,
    LOOK_SLOWED = LOOK_CREEP + CREEP_KINDS,
    LOOK_SEALED,
    LOOK_CUT,
    LOOK_SPAWN,
    LOOK_GOAL,
    LOOK_TOWER,
    LOOK_SELLING = LOOK_TOWER + TOWER_KINDS,
    LOOK_PLANNED,
    LOOK_NEXT,
    LOOK_ROUTE,
    LOOK_OLD_ROUTE,
    LOOK_WARY_ROUTE,
    LOOK_FLIGHT,
    LOOK_RANGE,
    LOOK_FIRE,
    LOOK_FIELD = LOOK_FIRE + 2,
    LOOK_FRONTIER,
    LOOK_MUD,
    LOOK_HEALTH,
    LOOK_SHOT = LOOK_HEALTH + HEALTH_STEPS,
    LOOK_BLAST,
    LOOK_DEATH,
    LOOK_LEAK,
    LOOK_ROCK,
    LOOK_FLOOR,
};

extern const Glyph defense_glyphs[];

#endif
