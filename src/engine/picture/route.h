// Routes, as lines that join up and reach their target. The glyph gives the ink and the depth.
#ifndef ENGINE_PICTURE_ROUTE_H
#define ENGINE_PICTURE_ROUTE_H

#include "engine/picture/board.h"

// Through tiles that need not touch, with an arrowhead now and then. Brightest at its start.
void route_draw(Board *board, const Tile *tiles, int count, const Glyph *glyph);
// The same in one style throughout: for a road that many take, or a route that is not the point.
void route_draw_evenly(Board *board, const Tile *tiles, int count, const Glyph *glyph, Style style);
// The same, but as a band of pixels where tiles have room: for a route over strong tints.
void route_draw_boldly(Board *board, const Tile *tiles, int count, const Glyph *glyph, Style style);
// A bare line between two tiles, from which trees and networks can be made.
void route_link(Board *board, Point from, Point to, const Glyph *glyph, Style style);

#endif
