// Painters that all games share. The glyph gives the colour, the depth and the legend's entry.
#ifndef ENGINE_PICTURE_PAINT_H
#define ENGINE_PICTURE_PAINT_H

#include "core/grid.h"
#include "engine/picture/board.h"
#include "engine/picture/pen.h"

// "↑", "→" and so on.
const char *paint_arrow_text(Direction direction);
void paint_arrow(Board *board, Point at, Direction direction, const Glyph *glyph);
// The same in the tile's right column, which leaves the left for a letter or a digit.
void paint_side_arrow(Board *board, Point at, Direction direction, const Glyph *glyph, Style style);
// The straight line that a missile takes, without its first tile. With a grid, only its open tiles.
void paint_line(Board *board, Point from, Point to, const Grid *grid, const Glyph *glyph,
                Style style);
// A contour map: tints of the glyph's ink in bands of five, or else the distance's last digit.
void paint_distance(Board *board, Point at, int distance, const Glyph *glyph);
// A share of `most`: a tint of the glyph's ink that is stronger when higher, or else a digit from 1
// to 9. Nothing for zero.
void paint_heat(Board *board, Point at, int64_t value, int64_t most, const Glyph *glyph);
// The whole of a tile, on a painted board.
void paint_tint(Board *board, Point at, const Glyph *glyph, Colour colour);

// A panel's heading, after a blank line unless it is the first thing or room is short.
PRINTF_LIKE(2) void paint_heading(Pen *pen, const char *format, ...);
void paint_bar(Pen *pen, int64_t value, int64_t most, int width, Style style);
// A bar with a notch where it would reach `mark`, such as 100%.
void paint_gauge(Pen *pen, int64_t value, int64_t mark, int64_t most, int width, Style style);
// The lines that lead to a node of a tree, whose root has depth 0. Bit d of `more` is set if
// siblings follow this node's ancestor at depth d (or the node itself, at its own depth).
void paint_branch(Pen *pen, int depth, uint32_t more, bool chosen);
// One entry of the tool bar, counted from 0: "[1 arrow 5g]" when chosen, dim when unusable.
PRINTF_LIKE(5)
void paint_tool(Pen *pen, int tool, bool chosen, bool usable, const char *format, ...);

#endif
