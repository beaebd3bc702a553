// The text around the board: status, tool bar, keys and verdict.
#ifndef LEMMINGS_VIEW_STATUS_H
#define LEMMINGS_VIEW_STATUS_H

#include "lemmings/view/view.h"

void lemmings_write_status(const LemmingsPicture *picture);

#endif
