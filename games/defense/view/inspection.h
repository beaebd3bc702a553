// The figures of the creep or the tower under the cursor.
#ifndef DEFENSE_VIEW_INSPECTION_H
#define DEFENSE_VIEW_INSPECTION_H

#include "defense/view/view.h"

// False if there is neither.
bool defense_write_inspection(const Picture *picture, Pen *pen);

#endif
