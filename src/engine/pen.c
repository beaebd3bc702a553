#include "engine/pen.h"

#include <stdarg.h>
#include <string.h>

enum { MAX_TEXT = 4096 };

Pen pen_in(Canvas *canvas, Rect area) {
    return (Pen){.canvas = canvas, .area = area};
}

int pen_columns_left(const Pen *pen) {
    return max_int(0, pen->area.width - pen->at.x);
}

int pen_lines_left(const Pen *pen) {
    return max_int(0, pen->area.height - pen->at.y);
}

void pen_column(Pen *pen, int column) {
    pen->at.x = max_int(pen->at.x, column);
}

static Point on_canvas(const Pen *pen, int column) {
    return (Point){pen->area.x + column, pen->area.y + pen->at.y};
}

static void write_cell(Pen *pen, Cell cell, int width) {
    if (pen_lines_left(pen) == 0 || pen->area.width <= 0)
        return;
    cell.key = (int16_t)pen->key;
    if (width == 0) {
        Cell *base = canvas_cell(pen->canvas, on_canvas(pen, pen->at.x - 1));
        if (base && base->unicode && pen->at.x > 0 && pen->at.x <= pen->area.width)
            base->accent = cell.unicode;
    } else if (width <= pen_columns_left(pen)) {
        canvas_put(pen->canvas, on_canvas(pen, pen->at.x), cell);
    } else if (cell.unicode != ' ') {
        canvas_put(pen->canvas, on_canvas(pen, pen->area.width - 1), cell_of(L'…', INK_DIM));
    }
    pen->at.x += width;
}

static void new_line(Pen *pen, int indent) {
    pen->at = (Point){indent, pen->at.y + 1};
}

static int word_width(const char *text) {
    int width = 0;
    while (*text && *text != ' ' && *text != '\n')
        width += wcwidth(text_next(&text));
    return width;
}

static void write_text(Pen *pen, Style style, const char *text, bool wrap) {
    // Text that starts far to the right would leave no room if it kept its indent.
    int indent = wrap && pen->at.x <= pen->area.width / 2 ? pen->at.x : 0;
    while (*text && pen_lines_left(pen) > 0) {
        if (*text == '\n') {
            new_line(pen, text[1] ? indent : 0);
            text++;
            continue;
        }
        bool may_break = wrap && pen_lines_left(pen) > 1;
        wchar_t character = text_next(&text);
        int width = wcwidth(character);
        if (may_break && character == ' ' && 1 + word_width(text) > pen_columns_left(pen)) {
            new_line(pen, indent);
            continue;
        }
        if (may_break && width > pen_columns_left(pen))
            new_line(pen, indent);
        write_cell(pen, cell_of(character, style), width);
    }
}

static void write_formatted(Pen *pen, Style style, bool wrap, const char *format,
                            va_list arguments) {
    if (pen_lines_left(pen) == 0)
        return;
    char text[MAX_TEXT];
    vsnprintf(text, sizeof text, format, arguments);
    write_text(pen, style, text, wrap);
}

void pen_print(Pen *pen, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(pen, style, false, format, arguments);
    va_end(arguments);
}

void pen_wrap(Pen *pen, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(pen, style, true, format, arguments);
    va_end(arguments);
}

void pen_key(Pen *pen, Key key, const char *format, ...) {
    char label[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label, sizeof label, format, arguments);
    va_end(arguments);

    KeyLabel name = key_label(key);
    if (text_width(name.text) + 1 + text_width(label) > pen_columns_left(pen))
        return;
    pen->key = key == PRESS_ARROW ? 0 : key;
    pen_print(pen, INK_PLAIN | STYLE_BOLD, "%s", name.text);
    pen_print(pen, INK_DIM, " %s", label);
    pen->key = 0;
    pen->at.x += 2;
}

void pen_glyph(Pen *pen, const Glyph *glyph) {
    for (int column = 0; column < 2 && glyph->unicode[column] && glyph->ascii[column]; column++) {
        Cell cell = cell_of(' ', glyph->style);
        cell.unicode = glyph->unicode[column];
        cell.ascii = glyph->ascii[column];
        bool blank = cell.unicode == ' ' && cell.ascii == ' ' && !(glyph->style & STYLE_REVERSE);
        if (!blank)
            write_cell(pen, cell, 1);
    }
}

void pen_fold(Pen *pen, const Cell *cells, int count) {
    for (int index = 0; index < count; index++) {
        int word_end = index + 1;
        while (word_end < count && cells[word_end].unicode != ' ')
            word_end++;
        bool breaks = cells[index].unicode == ' ' && word_end - index > pen_columns_left(pen);
        if (breaks && pen_lines_left(pen) > 1)
            new_line(pen, 0);
        else
            write_cell(pen, cells[index], 1);
    }
}
