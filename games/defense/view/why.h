// The Next line and its mark, for the autopilot or the inspected creep.
#ifndef DEFENSE_VIEW_WHY_H
#define DEFENSE_VIEW_WHY_H

#include "defense/view/view.h"

void defense_write_why(const Picture *picture);
void defense_say_builders_next(const Picture *picture);

#endif
