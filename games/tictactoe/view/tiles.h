// Draws on tiles of any size, from two cells to a large square of the grid.
#ifndef TICTACTOE_VIEW_TILES_H
#define TICTACTOE_VIEW_TILES_H

#include "ai/value.h"
#include "engine/board.h"
#include "engine/world.h"
#include "tictactoe/view/glyphs.h"

// A tall tile shows three labels. On a small one they share a row, and the deepest glyph wins.
typedef enum { ROW_ABOVE = -1, ROW_MIDDLE, ROW_BELOW } Row;

Size tictactoe_tile_cells(const World *world, Size room);
// The grid with its letters and numbers, and the marks.
void tiles_draw_board(Board *board, const Marks *marks);
// A mark that a search has only imagined.
void tiles_draw_tried(Board *board, Tile tile, Mark mark);
Style tiles_style_of(Value value);
void tiles_draw_value(Board *board, Tile tile, Value value, const Marks *root);
// `full` where it fits, or else `brief`, which has two columns.
void tiles_label(Board *board, Tile tile, Row row, int glyph, Style style, const char *full,
                 const char *brief);
// Reverses a whole tile in the colour of its mark or, given MARK_NONE, only its label.
void tiles_highlight(Board *board, Tile tile, Mark mark);
// A sign beside whatever stands on a tile.
void tiles_flag(Board *board, Tile tile, int glyph, const char *sign);

#endif
