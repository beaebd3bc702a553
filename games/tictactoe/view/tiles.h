// The squares and their labels, at any size. A square that is taller than a row gives its top and
// its right edge to the grid.
#ifndef TICTACTOE_VIEW_TILES_H
#define TICTACTOE_VIEW_TILES_H

#include "ai/value.h"
#include "engine/picture/board.h"
#include "tictactoe/view/glyphs.h"

// A tall tile shows three labels. On a small one they share a row, and the deepest glyph wins.
typedef enum { ROW_ABOVE = -1, ROW_MIDDLE, ROW_BELOW } Row;

// Small ones have one row, and large ones room for a mark that is more than a letter.
bool tiles_are_small(const Board *board);
// What the grid leaves of a tile: in cells, and in pixels.
Rect tiles_inside(const Board *board);
Rect tiles_face(const Board *board);

// The squares, with the letters and numbers that name them.
void tiles_draw_board(Board *board, const Marks *marks);
void tiles_tint(Board *board, Tile tile, int glyph, Colour colour);
Style tiles_style_of(Value value, const Marks *root);
void tiles_draw_value(Board *board, Tile tile, Value value, const Marks *root);
// `full` (optional) where it fits, or else `brief`, which has two columns.
void tiles_label(Board *board, Tile tile, Row row, int glyph, Style style, const char *full,
                 const char *brief);
// A glyph as it is in the legend.
void tiles_put(Board *board, Tile tile, int glyph);
// A sign in a tile's corner, or beside its mark.
void tiles_flag(Board *board, Tile tile, int glyph, const char *sign);
// Picks out the tile that a step of the x-ray is about, once it has been labelled.
void tiles_focus(Board *board, Tile tile);

#endif
