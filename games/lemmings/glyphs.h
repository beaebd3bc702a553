// Everything that can appear on the board.
#ifndef LEMMINGS_GLYPHS_H
#define LEMMINGS_GLYPHS_H

#include "engine/board.h"
#include "lemmings/colony.h"

typedef enum {
    LOOK_FREE,
    LOOK_ASSIGNED,
    LOOK_EXIT,
    LOOK_GEM,
    LOOK_WORKER,                            // one for each Skill, and for a gem
    LOOK_JOB = LOOK_WORKER + SKILL_GEM + 1, // one for each Skill
    LOOK_URGENT = LOOK_JOB + SKILL_COUNT,
    LOOK_GHOST_BRICK,
    LOOK_GHOST_HOLE,
    LOOK_TAKER,
    LOOK_DOOM,
    LOOK_DROP,
    LOOK_CLIMBER,
    LOOK_FLOATER,
    LOOK_ATHLETE,
    LOOK_CROWD,
    LOOK_ROUTE,
    LOOK_TRAIL,
    LOOK_FLOOD,
    LOOK_DEATH,
    LOOK_HOMECOMING,
    LOOK_EARTH,
    LOOK_STEEL,
    LOOK_WATER,
    LOOK_TRAP,
    LOOK_BRICK,
    LOOK_HATCH,
    LOOK_COUNT,
} Look;

extern const Glyph lemmings_glyphs[LOOK_COUNT + 1];

void lemmings_paint_cave(Board *board, const Cave *cave);
// With `company` lemmings on its tile in all. One that has just left is shown leaving.
void lemmings_paint_lemming(Board *board, const Colony *colony, const Lemming *lemming,
                            int company);
void lemmings_paint_job(Board *board, const Job *job);
// What the job would dig or build.
void lemmings_paint_ghost(Board *board, const Cave *cave, const Job *job);

#endif
