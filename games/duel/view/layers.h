// What lies under the riders: territory, chambers and expected moves.
#ifndef DUEL_VIEW_LAYERS_H
#define DUEL_VIEW_LAYERS_H

#include "duel/view/view.h"

void duel_draw_territory(Board *board, const DuelSurvey *survey);
// Returns how many chokepoints it marked.
int duel_draw_chambers(Board *board, DuelView *view);
// The first moves of a line, from the heads of a field.
void duel_draw_line(Board *board, const DuelField *field, const DuelLine *line, int moves);

#endif
