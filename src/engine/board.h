// Draws on tiles. Games give board coordinates; scrolling, zoom and clipping happen here.
#ifndef ENGINE_BOARD_H
#define ENGINE_BOARD_H

#include "core/text.h"
#include "engine/canvas.h"

// How much of the screen a tile takes. Zoomed out, several tiles share a cell.
typedef struct {
    Size cells; // cells to a tile: 2x1 normally, 1x1 zoomed out
    Size tiles; // tiles to a cell: 1x1 normally
} Scale;

typedef struct {
    Canvas *canvas;
    Size size;    // of the level
    Rect area;    // the cells that may be drawn on
    Point origin; // the cell of the first visible tile
    Rect visible; // the tiles on screen
    Scale scale;
} Board;

// Visits the tiles on screen, so that a frame costs the screen's area and not the level's:
//     for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
Point board_first(const Board *board);
Point board_next(const Board *board, Point at);
bool board_shows(const Board *board, Point at);

void board_put(Board *board, Point at, const Glyph *glyph);
void board_put_styled(Board *board, Point at, const Glyph *glyph, Style style);
// A glyph with another look, such as a facing: two columns in each rendering.
void board_put_as(Board *board, Point at, const Glyph *glyph, Style style, const wchar_t *unicode,
                  const char *ascii);
// A glyph shown as text, such as a number. Centred on a large tile.
PRINTF_LIKE(5)
void board_label(Board *board, Point at, const Glyph *glyph, Style style, const char *format, ...);
// Text at an offset in cells from a tile's corner, which may lie outside the tile. For large
// tiles and axis labels; does nothing when zoomed out.
void board_sketch(Board *board, Point at, Point offset, const Glyph *glyph, Style style,
                  const char *text);
// Adds attributes, such as STYLE_REVERSE, to what has been drawn on a tile so far.
void board_highlight(Board *board, Point at, Style attributes);
void board_mark_cursor(Board *board, Point at);

// The cell at a tile's corner.
Point board_cell_of(const Board *board, Point at);
// The tile under a cell; false if there is none.
bool board_tile_at(const Board *board, Point cell, Point *at);

#endif
