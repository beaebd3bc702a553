#include "engine/picture/pen.h"

#include <string.h>

enum { MAX_TEXT = 4096, MOST_COMPOSED = 600 };

Pen pen_in(Canvas *canvas, Rect area) {
    return (Pen){.canvas = canvas, .area = area};
}

Pen pen_trial(const Pen *pen) {
    Pen trial = *pen;
    trial.area.y = pen->canvas ? pen->canvas->size.height : 0;
    return trial;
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
    cell.key = pen->key;
    if (width == 0) {
        Cell *base = canvas_cell(pen->canvas, on_canvas(pen, pen->at.x - 1));
        bool has_accents =
            medium_character(pen->canvas->medium, cell.character, 0) == cell.character;
        if (has_accents && base && base->character && pen->at.x > 0 && pen->at.x <= pen->area.width)
            base->accent = cell.character;
    } else if (width <= pen_columns_left(pen)) {
        canvas_put(pen->canvas, on_canvas(pen, pen->at.x), cell);
    } else if (cell.character != ' ') {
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

void pen_print(Pen *pen, Style style, const char *format, ...) {
    if (pen_lines_left(pen) == 0)
        return;
    char text[MAX_TEXT];
    PRINT_ARGUMENTS(text, format);
    write_text(pen, style, text, false);
}

void pen_wrap(Pen *pen, Style style, const char *format, ...) {
    if (pen_lines_left(pen) == 0)
        return;
    char text[MAX_TEXT];
    PRINT_ARGUMENTS(text, format);
    write_text(pen, style, text, true);
}

void pen_key(Pen *pen, Key key, const char *format, ...) {
    char label[200];
    PRINT_ARGUMENTS(label, format);

    KeyLabel name = key_label(key);
    if (text_width(name.text) + 1 + text_width(label) > pen_columns_left(pen))
        return;
    pen->key = key == PRESS_ARROW ? 0 : key;
    pen_print(pen, INK_PLAIN | STYLE_BOLD, "%s", name.text);
    pen_print(pen, INK_DIM, " %s", label);
    pen->key = 0;
    pen->at.x += 2;
}

void pen_print_right(Pen *pen, Style style, const char *format, ...) {
    char text[200];
    PRINT_ARGUMENTS(text, format);
    if (text_width(text) >= pen_columns_left(pen) && pen->at.x > 0)
        return;
    pen_column(pen, pen->area.width - text_width(text));
    write_text(pen, style, text, false);
}

// Blanks at either end are left out, unless they have a colour.
static int spell(const Pen *pen, const Tag *tag, Cell *cells) {
    wchar_t text[TAG_COLUMNS];
    int count = tag_spell(tag, canvas_medium(pen->canvas), text), first = 0;
    bool is_filled =
        tag->style & STYLE_REVERSE || (style_paper(tag->style) && canvas_is_painted(pen->canvas));
    while (!is_filled && count > 0 && text[count - 1] == ' ')
        count--;
    while (!is_filled && first < count && text[first] == ' ')
        first++;
    for (int index = first; index < count; index++)
        cells[index - first] = (Cell){text[index], .style = tag->style, .glyph = tag->glyph};
    return count - first;
}

void pen_tag(Pen *pen, const Tag *tag) {
    Cell cells[TAG_COLUMNS];
    int count = spell(pen, tag, cells);
    for (int index = 0; index < count; index++)
        write_cell(pen, cells[index], 1);
}

void pen_glyph(Pen *pen, const Glyph *glyph) {
    pen_tag(pen, &(Tag){glyph, glyph->style});
}

int pen_glyph_width(const Pen *pen, const Glyph *glyph) {
    Cell cells[TAG_COLUMNS];
    return spell(pen, &(Tag){glyph, glyph->style}, cells);
}

// A blank that is part of a tag is no gap.
static bool is_gap(const Cell *cell) {
    return (cell->character == ' ' && !cell->glyph) || cell->character == '\n';
}

void pen_fold(Pen *pen, const Cell *cells, int count) {
    int indent = pen->at.x <= pen->area.width / 4 ? pen->at.x : 0;
    for (int index = 0; index < count; index++) {
        int word_end = index + 1;
        while (word_end < count && !is_gap(&cells[word_end]))
            word_end++;
        bool breaks = is_gap(&cells[index]) && word_end - index > pen_columns_left(pen);
        if (cells[index].character == '\n')
            new_line(pen, 0);
        else if (breaks && pen_lines_left(pen) > 1)
            new_line(pen, indent);
        else
            write_cell(pen, cells[index], 1);
    }
}

void pen_compose(Pen *pen, Style style, const Tag *mark, const Tag *tags, const char *text) {
    Cell cells[MOST_COMPOSED + TAG_COLUMNS];
    int count = 0;
    while (*text && count < MOST_COMPOSED && pen_lines_left(pen) > 0) {
        bool is_mark = mark && strncmp(text, "{}", 2) == 0;
        bool is_tag = tags && text[0] == '{' && text[1] >= '1' && text[1] <= '9' && text[2] == '}';
        if (is_mark || is_tag) {
            count += spell(pen, is_mark ? mark : &tags[text[1] - '1'], &cells[count]);
            text = strchr(text, '}') + 1;
        } else {
            cells[count++] = cell_of(*text == '\n' ? *text++ : text_next(&text), style);
        }
    }
    pen_fold(pen, cells, count);
}

void pen_say(Pen *pen, Style style, const Tag *tags, const char *format, ...) {
    char text[MAX_TEXT];
    PRINT_ARGUMENTS(text, format);
    pen_compose(pen, style, NULL, tags, text);
}
