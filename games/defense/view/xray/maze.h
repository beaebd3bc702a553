// The architect's search, from its journal: sketches, annealing, and the order of the walls.
#ifndef DEFENSE_VIEW_XRAY_MAZE_H
#define DEFENSE_VIEW_XRAY_MAZE_H

#include "defense/view/xray/steps.h"

void defense_record_maze(const DefenseState *state, const Plan *plan, Xray *xray);
void defense_draw_attempt(const Picture *picture);
void defense_draw_wall_order(const Picture *picture);

#endif
