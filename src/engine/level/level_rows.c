#include "engine/level/level_rows.h"

#include <limits.h>
#include <string.h>

// The extremes of the rows on which something shows.
typedef struct {
    int count;
    int least_indent, least_ink, most_ink, least_length, most_length;
} Extent;

LevelRow level_row_measure(const char *text, int line) {
    const char *ink = text + strspn(text, TEXT_SPACES), *end = text + strlen(text), *last = end;
    while (last > ink && strchr(TEXT_SPACES, last[-1]))
        last--;
    int indent = (int)(ink - text), length = text_length(text);
    return (LevelRow){text, line, indent, length - indent - (int)(end - last), length};
}

static int ink_end(const LevelRow *row) {
    return row->ink ? row->indent + row->ink : 0;
}

int level_row_tile_count(const LevelRow *row, int width) {
    return max_int(ink_end(row) - row->first, clamp_int(row->length - row->first, 0, width));
}

static Extent extent_of(const LevelRows *rows) {
    Extent all = {0, INT_MAX, INT_MAX, 0, INT_MAX, 0};
    for (const LevelRow *row = rows->rows; row < rows->rows + rows->count; row++)
        if (row->ink)
            all = (Extent){all.count + 1,
                           min_int(all.least_indent, row->indent),
                           min_int(all.least_ink, row->ink),
                           max_int(all.most_ink, row->ink),
                           min_int(all.least_length, row->length),
                           max_int(all.most_length, row->length)};
    return all;
}

static int shared_tabs(const LevelRows *rows) {
    int least = INT_MAX;
    for (const LevelRow *row = rows->rows; row < rows->rows + rows->count; row++)
        if (row->ink)
            least = min_int(least, (int)strspn(row->text, "\t"));
    return least;
}

// A tab may be a margin or a stray, but never floor. The row must reach `to`.
static bool has_tab_between(const LevelRow *row, int from, int to) {
    return memchr(row->text + from, '\t', (size_t)(to - from));
}

// Rows whose ink is all one width need no spaces, unless spaces are what makes them one length.
static bool spaces_are_floor(const LevelRows *rows, const Extent *all) {
    if (all->least_ink < all->most_ink)
        return true;
    int longer = 0, least = INT_MAX, most = 0, margin = shared_tabs(rows);
    for (const LevelRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        if (row->ink && has_tab_between(row, margin, all->least_length))
            return false;
        longer += row->ink && row->length > all->least_length;
        if (row->ink && row->length == all->least_length) {
            least = min_int(least, row->indent);
            most = max_int(most, row->indent);
        }
    }
    return longer <= 1 && least < most;
}

// Reads the rows as typed, less the margins that they share. Spaces at the end of a longer row are
// strays, and so is the indent of a single row that sticks out. False if they are not one length.
static bool align_as_typed(LevelRows *rows, const Extent *all) {
    int left = INT_MAX, right = 0, shifted = 0;
    for (LevelRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        row->first = max_int(0, ink_end(row) - all->least_length);
        shifted += row->first > 0;
        if (row->first > row->indent || shifted > 1)
            return false;
        if (row->ink) {
            left = min_int(left, row->indent - row->first);
            right = max_int(right, ink_end(row) - row->first);
        }
    }
    for (LevelRow *row = rows->rows; row < rows->rows + rows->count; row++)
        row->first += left;
    rows->width = right - left;
    return true;
}

// The width that most rows have, so that the odd row gets the blame even if it is the first.
static int usual_ink(const LevelRows *rows) {
    int usual = 0, lead = 0;
    for (int y = 0; y < rows->count; y++) {
        int ink = rows->rows[y].ink;
        if (ink && lead == 0 && (usual == 0 || y + 1 < rows->count))
            usual = ink;
        lead = ink ? max_int(0, lead + (ink == usual ? 1 : -1)) : lead;
    }
    return usual;
}

// For rows that are not one length as typed. If an indent could be floor, they were drawn with
// spaces and have lost those at their ends; otherwise no space round them means anything.
static void align_by_ink(LevelRows *rows, const Extent *all, Problems *problems) {
    const LevelRow *indented = NULL;
    int indents = 0;
    bool is_drawn_with_spaces = false;
    for (const LevelRow *row = rows->rows; row < rows->rows + rows->count; row++)
        if (row->ink && row->indent > all->least_indent) {
            indented = indents++ ? indented : row;
            is_drawn_with_spaces |= ink_end(row) <= all->least_indent + all->most_ink;
        }
    for (LevelRow *row = rows->rows; row < rows->rows + rows->count; row++)
        row->first = row->ink && !is_drawn_with_spaces ? row->indent : all->least_indent;
    rows->width = is_drawn_with_spaces ? all->most_ink : usual_ink(rows);
    if (all->least_ink == all->most_ink && indents > 1 && indents < all->count - 1)
        problems_warn(problems, (Place){indented->line, 1},
                      "the rows' uneven indents are ignored; if those spaces are floor, write '.'");
}

// Above or below the rest, a line of spaces is a row only if it is as long as one.
static bool is_row(const LevelRow *row, int width, const Extent *all, Problems *problems) {
    int end = row->first + width;
    if (row->ink || row->length < end)
        return row->ink;
    if (row->length <= all->most_length + 1 && !has_tab_between(row, row->first, end))
        return true;
    problems_warn(problems, (Place){row->line, 1},
                  "this line of spaces is skipped; if it is a row of floor, write it as dots");
    return false;
}

void level_rows_align(LevelRows *rows, Problems *problems) {
    Extent all = extent_of(rows);
    if (all.count == 0) {
        rows->count = rows->width = 0;
        return;
    }
    if (!spaces_are_floor(rows, &all) || !align_as_typed(rows, &all))
        align_by_ink(rows, &all, problems);
    for (; !is_row(rows->rows, rows->width, &all, problems); rows->count--)
        rows->rows++;
    while (!is_row(&rows->rows[rows->count - 1], rows->width, &all, problems))
        rows->count--;
}
