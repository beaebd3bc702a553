// A screen before it is shown. The terminal, `render` and the tests all read the same cells.
#ifndef ENGINE_PICTURE_CANVAS_H
#define ENGINE_PICTURE_CANVAS_H

#include <stdio.h>

#include "core/arena.h"
#include "engine/picture/glyph.h"

typedef struct {
    wchar_t character; // 0 in the right half of a double-width one
    wchar_t accent;    // a combining character, or 0
    Style style;
    int key;            // what a click here presses, or 0
    const Glyph *glyph; // what this cell is part of, or NULL for text
} Cell;

typedef struct {
    Medium medium;
    Size size;
    Cell *cells;
    struct Patch
        *patches; // a board's working space, kept because fresh pages cost more than drawing
    Arena arena;
} Canvas;

// Blanks a zeroed or used canvas, at the size given. It keeps its medium.
void canvas_reset(Canvas *canvas, Size size);
void canvas_free(Canvas *canvas);
// NULL outside the canvas.
Cell *canvas_cell(const Canvas *canvas, Point at);
bool canvas_is_blank(const Canvas *canvas, Rect area);
void canvas_fill(Canvas *canvas, Rect area, wchar_t character, Style style);
// Writes one character of any width, mending a wide one that it cuts in two. A cell with no paper
// of its own keeps the one that is there.
void canvas_put(Canvas *canvas, Point at, Cell cell);
void canvas_outline(Canvas *canvas, Rect area, Style style);
// An outline around a blank inside, which has the style's paper.
void canvas_box(Canvas *canvas, Rect area, Style style);
// The characters alone, without trailing spaces.
void canvas_print(const Canvas *canvas, FILE *out);

static inline Cell cell_of(wchar_t character, Style style) {
    return (Cell){character, .style = style};
}

// A pen with no room may have no canvas.
static inline Medium canvas_medium(const Canvas *canvas) {
    return canvas ? canvas->medium : MEDIUM_UNICODE;
}

static inline bool canvas_is_painted(const Canvas *canvas) {
    return canvas_medium(canvas) == MEDIUM_PAINTED;
}

#endif
