// Fits a board into a rectangle of the screen, by enlarging it, zooming out or scrolling.
#ifndef ENGINE_PICTURE_CAMERA_H
#define ENGINE_PICTURE_CAMERA_H

#include "engine/picture/board.h"

// The cells that the whole board takes.
Size camera_extent(Size board, Scale scale);
// The largest square tiles that fit, and at least two cells wide even if those do not.
Scale camera_enlarge(Size board, Size room, int most_side, Medium medium);
// `scale` if the whole board fits at it, or else the closest at which it does.
Scale camera_shrink(Size board, Scale scale, Size room);
// Centres the board in its area. If it is too large, scrolls `camera` just enough to keep `focus`
// away from the edges; with no focus it stays.
void camera_aim(Board *board, const Point *focus, Point *camera);

#endif
