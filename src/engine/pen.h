// Writes text into a rectangle of a canvas. Whatever does not fit is cut, so callers never measure.
#ifndef ENGINE_PEN_H
#define ENGINE_PEN_H

#include "core/text.h"
#include "engine/canvas.h"

// A zeroed pen has no room and writes nothing.
typedef struct {
    Canvas *canvas;
    Rect area;
    Point at;     // the next cell, counted from the area's corner
    Key key;      // while set, clicking what is written presses this key
    bool crowded; // painters should save what columns they can
} Pen;

Pen pen_in(Canvas *canvas, Rect area);
// UTF-8 text. '\n' starts a new line; a line that is too long ends in an ellipsis.
PRINTF_LIKE(3) void pen_print(Pen *pen, Style style, const char *format, ...);
// The same, but breaks lines between words, indenting to the column where it began.
PRINTF_LIKE(3) void pen_wrap(Pen *pen, Style style, const char *format, ...);
// A key and what it does, such as "Enter build 5g", which can also be clicked. Left out if it does
// not fit whole, so write the most useful first.
PRINTF_LIKE(3) void pen_key(Pen *pen, Key key, const char *format, ...);
// A glyph as it looks on the board.
void pen_glyph(Pen *pen, const Glyph *glyph);
// A line that another pen wrote, broken between words.
void pen_fold(Pen *pen, const Cell *cells, int count);
// Moves right to a column, for tables.
void pen_column(Pen *pen, int column);
int pen_columns_left(const Pen *pen);
int pen_lines_left(const Pen *pen); // including the present one

#endif
