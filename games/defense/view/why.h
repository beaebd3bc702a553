// The line that explains the inspected creep, the brain's choice, or what is under the cursor.
#ifndef DEFENSE_VIEW_WHY_H
#define DEFENSE_VIEW_WHY_H

#include "defense/view/view.h"

void defense_write_why(const Picture *picture);

#endif
