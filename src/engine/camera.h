// Fits a board into a rectangle of the screen, by scrolling or by zooming out.
#ifndef ENGINE_CAMERA_H
#define ENGINE_CAMERA_H

#include "engine/board.h"

// The closest scale at which the whole board fits.
Scale camera_scale_to_fit(Size board, Size tile_cells, Size room);
// The cells that the whole board takes.
Size camera_extent(Size board, Scale scale);
// Centres the board in its area. If it is too large, scrolls `camera` just enough to keep `focus`
// away from the edges.
void camera_aim(Board *board, Point focus, Point *camera);

#endif
