#include "engine/legend.h"

#include <string.h>

#include "engine/figure.h"
#include "engine/xray.h"

enum { TABLE_COLUMN = 26, LEAST_COLUMN = 20, GAP = 2, SAMPLE_SIDE = 4 };

static bool is_listed(const Glyph *const *glyphs, int count, const Glyph *glyph) {
    for (int index = 0; index < count; index++)
        if (glyphs[index] == glyph || strcmp(glyphs[index]->meaning, glyph->meaning) == 0)
            return true;
    return false;
}

static bool is_shown(const Board *board, const Glyph *glyph) {
    for (int index = 0; index < board->shown_count; index++)
        if (board->shown[index] == glyph)
            return true;
    return false;
}

static void enter(Legend *legend, const Glyph *glyph) {
    if (legend->count < BOARD_MOST_GLYPHS && !is_listed(legend->entries, legend->count, glyph))
        legend->entries[legend->count++] = glyph;
}

void legend_update(Legend *legend, const Board *board, const Glyph *glyphs, unsigned occasion) {
    if (legend->occasion != occasion)
        *legend = (Legend){.occasion = occasion};
    const Glyph *const tables[] = {xray_glyphs, glyphs};
    for (int table = 0; table < COUNT_OF(tables); table++)
        for (const Glyph *glyph = tables[table]; glyph->unicode; glyph++)
            if (!glyph->obvious && is_shown(board, glyph))
                enter(legend, glyph);
}

// Drops the last entry that is no longer on the board. False if they all are.
static bool make_room(Legend *legend, const Board *board) {
    for (int index = legend->count - 1; index >= 0; index--) {
        if (is_listed(board->shown, board->shown_count, legend->entries[index]))
            continue;
        for (legend->count--; index < legend->count; index++)
            legend->entries[index] = legend->entries[index + 1];
        return true;
    }
    return false;
}

static void write_entry(Pen *pen, const Glyph *glyph, int meaning_column) {
    pen_glyph(pen, glyph);
    pen_column(pen, meaning_column);
    pen_print(pen, INK_DIM, " %s", glyph->meaning);
}

// Returns how many entries fit. With no canvas the pen only measures.
static int fill_lines(const Legend *legend, Pen pen, int corner, int gap) {
    for (int index = 0; index < legend->count; index++) {
        const Glyph *glyph = legend->entries[index];
        int width = pen_glyph_width(&pen, glyph) + 1 + text_width(glyph->meaning);
        if (width > pen_columns_left(&pen) && pen_lines_left(&pen) > 1)
            pen_print(&pen, INK_PLAIN, "\n");
        if (width > pen_columns_left(&pen) - (pen_lines_left(&pen) == 1 ? corner : 0))
            return index;
        write_entry(&pen, glyph, 0);
        pen.at.x += gap;
    }
    return legend->count;
}

void legend_write_lines(Legend *legend, const Board *board, Pen *pen, int corner) {
    Pen trial = pen_trial(pen);
    while (fill_lines(legend, trial, corner, GAP) < legend->count && make_room(legend, board)) {
    }
    bool is_tight = fill_lines(legend, trial, corner, GAP) < legend->count;
    fill_lines(legend, *pen, corner, is_tight ? 1 : GAP);
}

static bool write_sprite(const Board *board, Pen *pen, const Glyph *glyph) {
    Artwork artwork;
    if (!glyph->sprite || !sprite_choose(glyph->sprite, board->scale.pixels, &artwork))
        return false;
    Rect area = {pen->area.x, pen->area.y, SAMPLE_SIDE, SAMPLE_SIDE / 2};
    return figure_draw_portrait(pen->canvas, area, glyph->sprite, glyph->style);
}

void legend_write_columns(Legend *legend, const Board *board, Pen *pen) {
    int columns = max_int(1, pen->area.width / LEAST_COLUMN), width = pen->area.width / columns;
    int rows = board_is_painted(board) ? SAMPLE_SIDE / 2 : 1;
    while (legend->count > pen->area.height / rows * columns && make_room(legend, board)) {
    }
    if (legend->count > pen->area.height / rows * columns)
        rows = 1;
    for (int index = 0; index < min_int(legend->count, pen->area.height * columns); index++) {
        const Glyph *glyph = legend->entries[index];
        Pen slot = pen_in(pen->canvas, (Rect){pen->area.x + index % columns * width,
                                              pen->area.y + index / columns * rows, width, rows});
        bool has_sprite = rows > 1 && write_sprite(board, &slot, glyph);
        slot.at = (Point){rows > 1, rows - 1};
        if (!has_sprite)
            pen_glyph(&slot, glyph);
        pen_column(&slot, 2 * rows);
        pen_print(&slot, INK_DIM, " %s", glyph->meaning);
    }
}

void legend_write_table(Pen *pen, const Glyph *glyphs) {
    for (const Glyph *glyph = glyphs; glyph->unicode; glyph++) {
        const Glyph *first = glyphs;
        while (strcmp(first->meaning, glyph->meaning) != 0)
            first++;
        if (first != glyph)
            continue;
        pen_column(pen, divide_up(pen->at.x, TABLE_COLUMN) * TABLE_COLUMN);
        if (5 + text_width(glyph->meaning) > pen_columns_left(pen))
            pen_print(pen, INK_PLAIN, "\n");
        pen->at.x += 2;
        write_entry(pen, glyph, pen->at.x + 2);
    }
    pen_print(pen, INK_PLAIN, "\n");
}
