// The thoughts layer: how each way scored, the tree of playouts, and how the floor is shared.
#ifndef DUEL_VIEW_PANEL_H
#define DUEL_VIEW_PANEL_H

#include "duel/brains/mind.h"
#include "duel/view/view.h"

// `mind` is NULL until it has decided.
void duel_write_panel(Scene *scene, const DuelMind *mind);
void duel_write_options(Pen *pen, const DuelThought *thought);
void duel_write_shares(Pen *pen, const char *heading, DuelView *view);
// How a score of the master's search reads: "+2.5", "wins in 3".
Tag duel_worth_tag(int score);

#endif
