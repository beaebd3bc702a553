// What the brain is thinking: the waves against the towers, its plan, and its offers.
#ifndef DEFENSE_VIEW_PANEL_H
#define DEFENSE_VIEW_PANEL_H

#include "defense/view/view.h"

void defense_write_panel(const Picture *picture);

#endif
