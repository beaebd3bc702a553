// Two contestants side by side, over a chart of their scores.
#ifndef UI_PLAY_RACE_RACE_PICTURE_H
#define UI_PLAY_RACE_RACE_PICTURE_H

#include "engine/scene.h"
#include "ui/play/race/chart.h"

// Who leads, or who won.
void race_write_standing(const Session *session, Pen *pen);
// Returns the first contestant's scene.
Scene race_draw(Session *session, const Chart *chart, int phase, Canvas *canvas, Rect area);

#endif
