// Everything that can appear on the board.
#ifndef LEMMINGS_VIEW_GLYPHS_H
#define LEMMINGS_VIEW_GLYPHS_H

#include "engine/board.h"
#include "lemmings/rules/state.h"

// clang-format off
typedef enum {
    LOOK_FREE, LOOK_ASSIGNED, LOOK_EXIT, LOOK_GEM,
    LOOK_CLIMBING, LOOK_FLOATING, LOOK_BOMBING, LOOK_BLOCKING,
    LOOK_BUILDING, LOOK_BASHING, LOOK_MINING, LOOK_DIGGING, LOOK_COLLECTING,
    LOOK_CLIMB_JOB, LOOK_FLOAT_JOB, LOOK_BOMB_JOB, LOOK_BLOCK_JOB,
    LOOK_BUILD_JOB, LOOK_BASH_JOB, LOOK_MINE_JOB, LOOK_DIG_JOB, LOOK_URGENT,
    LOOK_GHOST_BRICK, LOOK_GHOST_HOLE, LOOK_TAKER, LOOK_DOOM, LOOK_DROP,
    LOOK_CLIMBER, LOOK_FLOATER, LOOK_ATHLETE, LOOK_CROWD,
    LOOK_ROUTE, LOOK_TRAIL, LOOK_FLOOD, LOOK_DEATH, LOOK_HOMECOMING,
    LOOK_EARTH, LOOK_STEEL, LOOK_WATER, LOOK_TRAP, LOOK_BRICK, LOOK_HATCH,
    LOOK_COUNT,
} Look;
// clang-format on

extern const Glyph lemmings_glyphs[LOOK_COUNT + 1];

void lemmings_paint_cave(Board *board, const Cave *cave);
// With `company` lemmings on its tile in all. One that has just left is shown leaving.
void lemmings_paint_lemming(Board *board, const LemmingsState *colony, const Lemming *lemming,
                            int company);
void lemmings_paint_job(Board *board, const Job *job);
// What the job would dig or build.
void lemmings_paint_ghost(Board *board, const Cave *cave, const Job *job);

#endif
