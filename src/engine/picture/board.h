// Draws on tiles. Games give board coordinates; scrolling, scale and clipping happen here.
//
// A board has two coats: pixels, two to a cell, for tints and sprites; and characters over them.
// Both are sorted by depth, and `board_finish` lays them on the canvas.
#ifndef ENGINE_PICTURE_BOARD_H
#define ENGINE_PICTURE_BOARD_H

#include "engine/picture/canvas.h"

// How much of the screen a tile takes.
typedef struct {
    Size pixels; // to a tile: 2x2, which is two cells side by side, or more on a large screen
    int step;    // tiles to a pixel, each way: 1 unless zoomed far out
} Scale;

// A tick is shown in this many parts. A picture that stands still is at the last.
enum { PHASES = 12 };
enum { BOARD_MOST_GLYPHS = 64 };

typedef struct Patch Patch;
typedef struct Trails Trails;

typedef struct {
    Canvas *canvas;
    Size size;    // of the level
    Rect area;    // the cells that may be drawn on
    Point origin; // the cell of the first visible tile
    Rect visible; // the tiles on screen
    Scale scale;
    Patch *patches;

    int64_t tick;
    int phase;      // from 1 to PHASES
    Trails *trails; // where figures were last drawn; may be NULL
    bool moves;     // something on it would look different at another phase

    const Glyph *shown[BOARD_MOST_GLYPHS]; // once finished: the glyphs that can be seen
    int shown_count;
} Board;

// Once the board has been placed, inside its canvas. A canvas has one unfinished board at a time.
void board_begin(Board *board);
void board_finish(Board *board);

// Visits the tiles on screen, so that a frame costs the screen's area and not the level's:
//     for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
Point board_first(const Board *board);
Point board_next(const Board *board, Point at);
bool board_shows(const Board *board, Point at);

void board_put(Board *board, Point at, const Glyph *glyph);
void board_put_styled(Board *board, Point at, const Glyph *glyph, Style style);
// A glyph with another look, such as a facing: two columns in each medium, and no sprite.
void board_put_as(Board *board, Point at, const Glyph *glyph, Style style, const wchar_t *unicode,
                  const char *ascii);
// A tag's text, and never its sprite. Text of more than two columns runs on to the right.
void board_put_tag(Board *board, Point at, const Tag *tag);
PRINTF_LIKE(5)
void board_label(Board *board, Point at, const Glyph *glyph, Style style, const char *format, ...);
// Text at an offset in cells from a tile's corner, which may lie outside the tile. For large
// tiles and axis labels; does nothing when zoomed out.
void board_sketch(Board *board, Point at, Point offset, const Glyph *glyph, Style style,
                  const char *text);
// Adds attributes, such as STYLE_BOLD, to the characters that are on a tile so far.
void board_highlight(Board *board, Point at, Style attributes);

// Colours pixels, counted from a tile's corner. Does nothing unless the board is painted.
void board_paint(Board *board, Point at, Rect pixels, const Glyph *glyph, Colour colour);
// Draws the glyph's sprite, `shift` pixels off its tile. False if it has none that can be shown.
bool board_put_sprite(Board *board, Point at, const Tag *tag, Direction facing, int frame,
                      Point shift);

// For painters, in cells of the canvas. A space is written like any other character.
void board_write(Board *board, Point cell, wchar_t character, const Glyph *glyph, Style style);
// Adds a stroke from the cell's middle towards one side, to join whatever else the glyph has there.
void board_stroke(Board *board, Point cell, Direction side, const Glyph *glyph, Style style);
// The glyph that is uppermost in a cell so far, or NULL.
const Glyph *board_glyph_in(const Board *board, Point cell);

// The cell at a tile's corner, and the one in its middle where its text starts and lines meet.
Point board_cell_of(const Board *board, Point at);
Point board_middle_of(const Board *board, Point at);
// The tile under a cell; false if there is none.
bool board_tile_at(const Board *board, Point cell, Point *at);

static inline bool board_is_painted(const Board *board) {
    return canvas_is_painted(board->canvas);
}

static inline bool board_is_whole(const Board *board) {
    return board->visible.width == board->size.width && board->visible.height == board->size.height;
}

// A tile has one column at most.
static inline bool board_is_zoomed_out(const Board *board) {
    return board->scale.pixels.width == 1;
}

// The whole cells that a tile is sure to have.
static inline Size board_tile_cells(const Board *board) {
    return (Size){board->scale.pixels.width, max_int(1, board->scale.pixels.height / 2)};
}

#endif
