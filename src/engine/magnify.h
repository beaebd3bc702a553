// Doubles a finished drawing of 2x1 tiles, so that games fill a large terminal without knowing it.
#ifndef ENGINE_MAGNIFY_H
#define ENGINE_MAGNIFY_H

#include "engine/canvas.h"

#define MAGNIFIED_TILE ((Size){4, 2})

// Shades fill their whole tile, lines reach on to their neighbours, and everything else stands on
// the tile's lower row.
void magnify(const Canvas *drawing, Canvas *canvas, Point corner);

#endif
