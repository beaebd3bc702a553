#include "engine/legend.h"

#include <string.h>

#include "engine/xray.h"

enum { MAX_SEEN = 128, TABLE_COLUMN = 26 };

typedef struct {
    const Glyph *glyphs[MAX_SEEN];
    int count;
} Seen;

static bool has_meaning(const Seen *seen, const Glyph *glyph) {
    for (int index = 0; index < seen->count; index++)
        if (seen->glyphs[index] == glyph ||
            strcmp(seen->glyphs[index]->meaning, glyph->meaning) == 0)
            return true;
    return false;
}

static void add(Seen *seen, const Glyph *glyph) {
    if (seen->count < MAX_SEEN)
        seen->glyphs[seen->count++] = glyph;
}

static bool has_glyph(const Seen *seen, const Glyph *glyph) {
    for (int index = 0; index < seen->count; index++)
        if (seen->glyphs[index] == glyph)
            return true;
    return false;
}

static void find_glyphs(const Board *board, Seen *seen) {
    for (int y = board->area.y; y < board->area.y + board->area.height; y++) {
        for (int x = board->area.x; x < board->area.x + board->area.width; x++) {
            const Cell *cell = canvas_cell(board->canvas, (Point){x, y});
            if (cell && cell->glyph && !has_glyph(seen, cell->glyph))
                add(seen, cell->glyph);
        }
    }
}

static void write_entry(Pen *pen, const Glyph *glyph, int meaning_column) {
    pen_glyph(pen, glyph);
    pen_column(pen, meaning_column);
    pen_print(pen, INK_DIM, " %s", glyph->meaning);
}

void legend_write_line(Pen *pen, const Board *board, const Glyph *glyphs) {
    Seen on_board = {0}, listed = {0};
    find_glyphs(board, &on_board);
    const Glyph *const tables[] = {xray_glyphs, glyphs};
    for (int table = 0; table < COUNT_OF(tables); table++) {
        for (const Glyph *glyph = tables[table]; glyph->unicode; glyph++) {
            if (glyph->obvious || !has_glyph(&on_board, glyph) || has_meaning(&listed, glyph) ||
                3 + text_width(glyph->meaning) > pen_columns_left(pen))
                continue;
            add(&listed, glyph);
            write_entry(pen, glyph, 0);
            pen->at.x += 2;
        }
    }
}

void legend_write_table(Pen *pen, const Glyph *glyphs) {
    Seen listed = {0};
    for (const Glyph *glyph = glyphs; glyph->unicode; glyph++) {
        if (has_meaning(&listed, glyph))
            continue;
        add(&listed, glyph);
        pen_column(pen, divide_up(pen->at.x, TABLE_COLUMN) * TABLE_COLUMN);
        if (5 + text_width(glyph->meaning) > pen_columns_left(pen))
            pen_print(pen, INK_PLAIN, "\n");
        pen->at.x += 2;
        write_entry(pen, glyph, pen->at.x + 2);
    }
    pen_print(pen, INK_PLAIN, "\n");
}
