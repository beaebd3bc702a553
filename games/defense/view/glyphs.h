// How everything looks, which is also the legend.
#ifndef DEFENSE_VIEW_GLYPHS_H
#define DEFENSE_VIEW_GLYPHS_H

#include "defense/rules/stats.h"
#include "engine/picture/effect.h"

// clang-format off
typedef enum {
    LOOK_ROUTE, LOOK_OLD_ROUTE, LOOK_WARY_ROUTE, LOOK_FLIGHT, LOOK_OWN_WAY, LOOK_PLANNED,
    LOOK_RUNNER_UP, LOOK_RANGE, LOOK_FIRE, LOOK_HEAVY_FIRE, LOOK_FIELD, LOOK_SEALED, LOOK_CUT,
    LOOK_MISSING,
    LOOK_SETTLING, LOOK_FRONTIER, LOOK_RAISED, LOOK_RAZED, LOOK_CENTRE, LOOK_VALUE, LOOK_BEST_SITE,
    LOOK_PLAIN, LOOK_FAST, LOOK_SWARM, LOOK_ARMOURED, LOOK_FLYING, LOOK_WARY, LOOK_BOSS,
    LOOK_SLOWED,
    LOOK_WALL, LOOK_ARROW, LOOK_SNIPER, LOOK_CANNON, LOOK_FROST, LOOK_FLAK, LOOK_RANK,
    LOOK_SPAWN, LOOK_GOAL, LOOK_MUD, LOOK_SELLING, LOOK_HEALTH, LOOK_NOTE,
    LOOK_DART, LOOK_SHOT, LOOK_BLAST, LOOK_KILL, LOOK_BOUNTY, LOOK_LEAK, LOOK_ALARM, LOOK_ROCK,
} Look;
// clang-format on

extern const Glyph defense_glyphs[];
extern const Effect defense_effects[];

const Glyph *defense_creep_glyph(CreepKind kind);
const Glyph *defense_gun_glyph(TowerKind kind);
const Glyph *defense_route_glyph(Gait gait);

static inline const Glyph *look(Look index) {
    return &defense_glyphs[index];
}

#endif
