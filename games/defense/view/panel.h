// The panel: the waves against the towers, the best buys and the maze; or a creep's choice.
#ifndef DEFENSE_VIEW_PANEL_H
#define DEFENSE_VIEW_PANEL_H

#include "defense/view/view.h"

void defense_write_panel(const Picture *picture);
// The first `count` of them, each with a gauge of damage over health.
void defense_write_threats(const Picture *picture, const Threats *threats, int count);
// A row of the table of buys, with its value as a share of the best.
void defense_write_offer(Pen *pen, const Tag *tag, const Offer *offer, int64_t best);

#endif
