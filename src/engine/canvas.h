// A screen before it is rendered. Cells hold roles, so Unicode, ASCII, colour and monochrome are
// all renderings of one drawing, and so are the text frames that tests read.
#ifndef ENGINE_CANVAS_H
#define ENGINE_CANVAS_H

#include <stdio.h>
#include <wchar.h>

#include "core/arena.h"
#include "core/point.h"
#include "engine/input.h"

// One ink, plus any attributes: INK_GOLD | STYLE_BOLD. Every ink reads on both a light and a dark
// background, which is why there are no background colours: tint a tile with ░ or ▒ instead.
typedef int Style;
enum {
    INK_PLAIN, // the terminal's own text colour
    INK_DIM,   // secondary text
    INK_FAINT, // floor dots, rules
    INK_STONE, // walls
    INK_EARTH,
    INK_BLUE,
    INK_SKY,
    INK_GREEN, // yellowish, and the red bluish, so that colour-blind eyes tell them apart
    INK_GOLD,
    INK_ORANGE,
    INK_RED,
    INK_PURPLE,
    INK_COUNT,
    INK_MASK = 15,
    STYLE_BOLD = 16,
    STYLE_REVERSE = 32,
    STYLE_UNDERLINE = 64,
};

// What covers what, whatever the order of drawing. At equal depth the later one wins.
typedef enum {
    DEPTH_FLOOR,  // floor dots, mud, light
    DEPTH_TINT,   // cones, ranges
    DEPTH_FIELD,  // distances, flow arrows
    DEPTH_WALL,   // solid terrain
    DEPTH_ROUTE,  // paths, ghosts of what is planned
    DEPTH_THING,  // food, loot, exits, towers
    DEPTH_EFFECT, // shots, deaths
    DEPTH_AGENT,
} Depth;

// Something that can stand on a tile. Each game has one table of these, which is also its legend.
typedef struct {
    const wchar_t *unicode; // two single-width columns; a space lets what is below show through
    const char *ascii;      // the same in 7 bits
    Style style;
    Depth depth;
    const char *meaning; // a word or three; glyphs with the same meaning are listed once
    bool solid;          // fills its tile, so zoomed out it is drawn with half blocks
    bool obvious;        // like walls: left out of the one-line legend, but listed in the help
} Glyph;

typedef struct {
    wchar_t unicode; // 0 in the right half of a double-width character
    wchar_t accent;  // a combining character, or 0
    char ascii;
    uint8_t ascii_depth; // of the glyph that `ascii` belongs to
    uint8_t style;
    uint8_t halves;     // zoomed out: which halves of the cell a solid glyph fills
    bool prose;         // part of a run of words, which magnifying keeps together
    int16_t key;        // what a click here presses, or 0
    const Glyph *glyph; // what this cell is part of, or NULL for text
} Cell;

typedef struct {
    Size size;
    Cell *cells;
    Arena arena;
} Canvas;

// Blanks a zeroed or used canvas, at the size given.
void canvas_reset(Canvas *canvas, Size size);
void canvas_free(Canvas *canvas);
// NULL outside the canvas.
Cell *canvas_cell(const Canvas *canvas, Point at);
void canvas_fill(Canvas *canvas, Rect area, wchar_t character, Style style);
// Writes one character of any width, mending a wide one that it cuts in two.
void canvas_put(Canvas *canvas, Point at, Cell cell);
void canvas_outline(Canvas *canvas, Rect area, Style style);
// An outline around a blank inside.
void canvas_box(Canvas *canvas, Rect area, Style style);
// The text rendering, without trailing spaces.
void canvas_print(const Canvas *canvas, bool ascii, FILE *out);

// A cell for a character of text. Arrows, lines, shades and signs get an ASCII stand-in from a
// table in canvas.c; anything else beyond ASCII becomes '?'.
Cell cell_of(wchar_t character, Style style);

#endif
