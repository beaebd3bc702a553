#include "engine/picture/legend.h"

#include <string.h>

#include "engine/picture/figure.h"
#include "engine/xray.h"

enum { TABLE_COLUMN = 26, GAP = 2, SAMPLE_SIDE = 4, SAMPLE_ROWS = SAMPLE_SIDE / 2 };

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

// Returns the first entry that does not fit.
static int fill_lines(const Legend *legend, int first, Pen *pen, int corner, int gap) {
    for (int index = first; index < legend->count; index++) {
        const Glyph *glyph = legend->entries[index];
        int width = pen_glyph_width(pen, glyph) + 1 + text_width(glyph->meaning);
        if (width > pen_columns_left(pen) && pen_lines_left(pen) > 1 && pen->at.x > 0)
            pen_print(pen, INK_PLAIN, "\n");
        if (pen_lines_left(pen) == 0 ||
            width > pen_columns_left(pen) - (pen_lines_left(pen) == 1 ? corner : 0))
            return index;
        write_entry(pen, glyph, 0);
        pen->at.x += gap;
    }
    return legend->count;
}

static bool fits_in_lines(const Legend *legend, const Pen *pen, int corner) {
    Pen trial = pen_trial(pen);
    return fill_lines(legend, 0, &trial, corner, GAP) == legend->count;
}

// The columns of the glyph's sample, if the board shows it as a sprite and it has a small one.
static int sprite_columns(const Board *board, const Glyph *glyph) {
    int side = min_int(board->scale.pixels.width, SAMPLE_SIDE);
    Artwork artwork;
    bool has_one = board_is_painted(board) && glyph->sprite &&
                   glyph->sprite->manner != SPRITE_REPEATS &&
                   sprite_choose(glyph->sprite, (Size){side, side}, &artwork);
    return has_one ? side : 0;
}

static void write_sprite(Pen *pen, const Glyph *glyph, int columns) {
    Rect area = {pen->area.x + pen->at.x, pen->area.y + pen->at.y, columns, SAMPLE_ROWS};
    figure_draw_portrait(pen->canvas, area, glyph->sprite, glyph->style);
    pen->at = point_add(pen->at, (Point){columns, SAMPLE_ROWS - 1});
    pen_print(pen, INK_DIM, " %s", glyph->meaning);
}

// A band of two rows, in which a sprite takes both and other entries stand one above another.
// Returns its width, or 0 if it has no sprites.
static int fill_band(const Legend *legend, const Board *board, Pen pen) {
    int top = pen.at.y, ends[SAMPLE_ROWS] = {pen.at.x, pen.at.x}, sprites = 0;
    for (int index = 0; index < legend->count; index++) {
        const Glyph *glyph = legend->entries[index];
        int columns = sprite_columns(board, glyph), row = !columns && ends[1] < ends[0];
        pen.at = (Point){columns ? max_int(ends[0], ends[1]) : ends[row], top + row};
        if (columns)
            write_sprite(&pen, glyph, columns);
        else
            write_entry(&pen, glyph, 0);
        ends[row] = pen.at.x + GAP;
        ends[1] = columns ? ends[0] : ends[1];
        sprites += columns > 0;
    }
    return sprites ? max_int(ends[0], ends[1]) - GAP : 0;
}

static bool fits_in_band(const Legend *legend, const Board *board, const Pen *pen, int corner) {
    int width = pen_lines_left(pen) >= SAMPLE_ROWS ? fill_band(legend, board, pen_trial(pen)) : 0;
    return width > 0 && width <= pen->area.width - corner;
}

static bool fits_in_one_line(const Legend *legend, const Pen *pen, int gap) {
    Pen trial = pen_trial(pen);
    return fill_lines(legend, 0, &trial, 0, gap) == legend->count && trial.at.y == pen->at.y;
}

// No line is spent on a lone entry: the others close up for it, or else some go down with it.
static int fill_evenly(const Legend *legend, Pen *pen, int corner) {
    Legend shorter = *legend;
    shorter.count--;
    if (fits_in_one_line(legend, pen, GAP) || !fits_in_one_line(&shorter, pen, GAP))
        return fill_lines(legend, 0, pen, corner, GAP);
    if (fits_in_one_line(legend, pen, 1))
        return fill_lines(legend, 0, pen, corner, 1);
    shorter.count = max_int(0, legend->count - 2);
    Pen trial = pen_trial(pen);
    trial.at.y++;
    if (fill_lines(legend, shorter.count, &trial, corner, GAP) < legend->count)
        return fill_lines(legend, 0, pen, corner, GAP);
    fill_lines(&shorter, 0, pen, corner, GAP);
    pen_print(pen, INK_PLAIN, "\n");
    return fill_lines(legend, shorter.count, pen, corner, GAP);
}

int legend_write_lines(Legend *legend, const Board *board, Pen *pen, int corner) {
    Legend pruned = *legend;
    while (!fits_in_band(&pruned, board, pen, corner) && make_room(&pruned, board)) {
    }
    if (fits_in_band(&pruned, board, pen, corner)) {
        *legend = pruned;
        fill_band(legend, board, *pen);
        return legend->count;
    }
    while (!fits_in_lines(legend, pen, corner) && make_room(legend, board)) {
    }
    return fits_in_lines(legend, pen, corner) ? fill_evenly(legend, pen, corner)
                                              : fill_lines(legend, 0, pen, corner, 1);
}

void legend_write_rest(const Legend *legend, int first, Pen *pen) {
    Pen trial = pen_trial(pen);
    fill_lines(legend, first, &trial, 0, GAP);
    pen->at.y += pen_lines_left(&trial) - 1;
    fill_lines(legend, first, pen, 0, GAP);
}

static int widest_meaning(const Legend *legend) {
    int widest = 0;
    for (int index = 0; index < legend->count; index++)
        widest = max_int(widest, text_width(legend->entries[index]->meaning));
    return widest;
}

// Down each column in turn. Sprites come first, each with a blank row after it, so that none
// touches anything. False if they do not all fit.
static bool fill_columns(const Legend *legend, const Board *board, Pen pen, bool with_sprites) {
    int sample = with_sprites ? SAMPLE_SIDE : 2, width = sample + 1 + widest_meaning(legend) + GAP;
    Point next = {0};
    for (int is_sprite = 1; is_sprite >= 0; is_sprite--)
        for (int index = 0; index < legend->count; index++) {
            const Glyph *glyph = legend->entries[index];
            if ((with_sprites && sprite_columns(board, glyph)) != is_sprite)
                continue;
            if (next.y + (is_sprite ? SAMPLE_ROWS : 1) > pen.area.height)
                next = (Point){next.x + width, 0};
            if (next.x > 0 && next.x + width - GAP > pen.area.width)
                return false;
            pen.at = (Point){next.x + (with_sprites && !is_sprite), next.y};
            if (is_sprite)
                write_sprite(&pen, glyph, SAMPLE_SIDE);
            else
                write_entry(&pen, glyph, next.x + sample);
            next.y += is_sprite ? SAMPLE_ROWS + 1 : 1;
        }
    return true;
}

// Sprites, if they fit once what has left the board is dropped; or else letters.
void legend_write_columns(Legend *legend, const Board *board, Pen *pen) {
    Legend pruned = *legend;
    while (!fill_columns(&pruned, board, pen_trial(pen), true) && make_room(&pruned, board)) {
    }
    bool with_sprites =
        board_is_painted(board) && fill_columns(&pruned, board, pen_trial(pen), true);
    if (with_sprites)
        *legend = pruned;
    while (!fill_columns(legend, board, pen_trial(pen), with_sprites) && make_room(legend, board)) {
    }
    fill_columns(legend, board, *pen, with_sprites);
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
