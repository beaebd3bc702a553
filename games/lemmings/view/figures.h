// The lemmings, each in the pose of what it is doing.
#ifndef LEMMINGS_VIEW_FIGURES_H
#define LEMMINGS_VIEW_FIGURES_H

#include "engine/picture/board.h"
#include "lemmings/rules/state.h"

// `chosen` may be NULL. `company` is a workspace, with a byte for each tile.
void figures_paint_colony(Board *board, const LemmingsState *colony, const Lemming *chosen,
                          uint8_t *company);
// One that stands still, as an x-ray has it.
void figures_paint_still(Board *board, const Cave *cave, Body body, bool is_chosen);

#endif
