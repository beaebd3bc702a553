// The lines round the board: gold and waves, tools, keys and the verdict.
#ifndef DEFENSE_VIEW_STATUS_H
#define DEFENSE_VIEW_STATUS_H

#include "defense/view/view.h"

void defense_write_status(const Picture *picture);

#endif
