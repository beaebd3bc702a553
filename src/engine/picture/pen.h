// Writes text into a rectangle of a canvas. Whatever does not fit is cut, so callers never measure.
#ifndef ENGINE_PICTURE_PEN_H
#define ENGINE_PICTURE_PEN_H

#include "core/text.h"
#include "engine/input.h"
#include "engine/picture/canvas.h"

// A zeroed pen has no room and writes nothing.
typedef struct {
    Canvas *canvas;
    Rect area;
    Point at;     // the next cell, counted from the area's corner
    Key key;      // while set, clicking what is written presses this key
    bool crowded; // painters should save what columns they can
} Pen;

Pen pen_in(Canvas *canvas, Rect area);
// A copy that writes just off the canvas, to learn how much room something takes.
Pen pen_trial(const Pen *pen);
// UTF-8 text. '\n' starts a new line; a line that is too long ends in an ellipsis.
PRINTF_LIKE(3) void pen_print(Pen *pen, Style style, const char *format, ...);
// The same, but breaks lines between words, indenting to the column where it began.
PRINTF_LIKE(3) void pen_wrap(Pen *pen, Style style, const char *format, ...);
// A key and what it does, such as "Enter build 5g", which can also be clicked. Left out if it does
// not fit whole, so write the most useful first.
PRINTF_LIKE(3) void pen_key(Pen *pen, Key key, const char *format, ...);
// Text against the right edge, if it fits beside what is on the line.
PRINTF_LIKE(3) void pen_print_right(Pen *pen, Style style, const char *format, ...);
// Wrapped text in which "{1}" to "{9}" stand for the tags.
PRINTF_LIKE(4) void pen_say(Pen *pen, Style style, const Tag *tags, const char *format, ...);
// The same with no formatting, and with "{}" for `mark`.
void pen_compose(Pen *pen, Style style, const Tag *mark, const Tag *tags, const char *text);
// A tag or a glyph as it looks on a board of small tiles.
void pen_tag(Pen *pen, const Tag *tag);
void pen_glyph(Pen *pen, const Glyph *glyph);
int pen_glyph_width(const Pen *pen, const Glyph *glyph);
// A line that another pen wrote, broken between words.
void pen_fold(Pen *pen, const Cell *cells, int count);
// Moves right to a column, for tables.
void pen_column(Pen *pen, int column);
int pen_columns_left(const Pen *pen);
int pen_lines_left(const Pen *pen); // including the present one

#endif
