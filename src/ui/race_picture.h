// Two contestants side by side, over a chart of their scores.
#ifndef UI_RACE_PICTURE_H
#define UI_RACE_PICTURE_H

#include "ui/chart.h"

// Who leads, or who won.
void race_write_standing(const Session *session, Pen *pen);
// Returns how many agents can be inspected.
int race_draw(Session *session, const Chart *chart, Canvas *canvas, Rect area);

#endif
