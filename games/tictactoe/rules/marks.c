#include "tictactoe/rules/marks.h"

#include <ctype.h>
#include <string.h>

#include "core/text.h"

const Direction marks_line_directions[] = {EAST, SOUTH, SOUTH_EAST, SOUTH_WEST};

void marks_clear(Marks *marks, Size size, int k) {
    marks->size = size;
    marks->k = k;
    marks->count = 0;
    memset(marks->tiles, MARK_NONE, sizeof marks->tiles);
}

void marks_place(Marks *marks, Tile tile) {
    marks->tiles[tile] = (uint8_t)marks_turn(marks);
    marks->count++;
}

void marks_lift(Marks *marks, Tile tile) {
    marks->tiles[tile] = MARK_NONE;
    marks->count--;
}

static bool holds(const Marks *marks, Point at, Mark mark) {
    return size_contains(marks->size, at) && marks->tiles[tile_of(marks->size, at)] == mark;
}

Run marks_longest_run(const Marks *marks, Tile tile) {
    Mark mark = marks->tiles[tile];
    Run longest = {0};
    for (int i = 0; i < LINE_DIRECTIONS; i++) {
        Run run = {point_of(marks->size, tile), marks_line_directions[i]};
        Direction back = direction_opposite(run.direction);
        while (holds(marks, point_step(run.first, back), mark))
            run.first = point_step(run.first, back);
        for (Point at = run.first; holds(marks, at, mark); at = point_step(at, run.direction))
            run.length++;
        if (run.length > longest.length)
            longest = run;
    }
    return longest;
}

bool marks_wins_at(const Marks *marks, Tile tile) {
    return marks->tiles[tile] != MARK_NONE && marks_longest_run(marks, tile).length >= marks->k;
}

bool marks_equal(const Marks *a, const Marks *b) {
    return a->count == b->count && memcmp(a->tiles, b->tiles, sizeof a->tiles) == 0;
}

Tile marks_mirror(Size size, Tile tile, int symmetry) {
    Point at = point_of(size, tile);
    if (symmetry & 1)
        at.x = size.width - 1 - at.x;
    if (symmetry & 2)
        at.y = size.height - 1 - at.y;
    if (symmetry & 4 && size.width == size.height)
        at = (Point){at.y, at.x};
    return tile_of(size, at);
}

TileName marks_name(const Marks *marks, Tile tile) {
    Point at = point_of(marks->size, tile);
    TileName name = {""};
    text_append(name.text, sizeof name.text, "%c%d", 'a' + at.x, at.y + 1);
    return name;
}

Tile marks_tile_named(const Marks *marks, const char *text) {
    int64_t row;
    if (!text[0] || !isdigit((unsigned char)text[1]) || !text_to_number(text + 1, &row) ||
        row > MOST_SIDE)
        return NO_TILE;
    Point at = {tolower((unsigned char)text[0]) - 'a', (int)row - 1};
    return size_contains(marks->size, at) ? tile_of(marks->size, at) : NO_TILE;
}
