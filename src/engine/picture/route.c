#include "engine/picture/route.h"

// Fading in few steps keeps most of a route's cells the same from tick to tick.
enum { BRIGHTEST_TILES = 3, BRIGHT_TILES = 12, TILES_AN_ARROWHEAD = 7 };
enum { LEAST_SIDE_FOR_A_BAND = 3 };

// A staircase of strokes from cell to cell, which keeps as close to the straight line as it can.
static void join_cells(Board *board, Point from, Point to, const Glyph *glyph, Style style) {
    Point span = {abs(to.x - from.x), abs(to.y - from.y)}, done = {0, 0};
    for (Point cell = from; !point_equal(cell, to);) {
        bool across = (2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x;
        Direction way = across ? (to.x > from.x ? EAST : WEST) : (to.y > from.y ? SOUTH : NORTH);
        done = point_add(done, (Point){across, !across});
        board_stroke(board, cell, way, glyph, style);
        cell = point_step(cell, way);
        board_stroke(board, cell, direction_opposite(way), glyph, style);
    }
}

void route_link(Board *board, Point from, Point to, const Glyph *glyph, Style style) {
    bool is_short = point_chebyshev(from, to) <= 1;
    if (!is_short || board_shows(board, from) || board_shows(board, to))
        join_cells(board, board_middle_of(board, from), board_middle_of(board, to), glyph, style);
}

static Style fade(const Board *board, const Glyph *glyph, int index) {
    if (!board_is_painted(board))
        return index < BRIGHTEST_TILES ? glyph->style | STYLE_BOLD : glyph->style;
    int shade = SHADE_OF_INK + (index < BRIGHTEST_TILES) - (index >= BRIGHT_TILES);
    return style_shade(glyph->style, shade);
}

// Heads go where the line runs straight, at places that do not shift as the route is walked.
static void put_arrowhead(Board *board, const Tile *tiles, const Glyph *glyph, Style style) {
    Point before = point_of(board->size, tiles[-1]), at = point_of(board->size, tiles[0]);
    Direction way = direction_between(at, point_of(board->size, tiles[1]));
    bool is_straight = way != NO_DIRECTION && way == direction_between(before, at);
    bool is_due = (at.x + 3 * at.y) % TILES_AN_ARROWHEAD == 0;
    if (is_straight && is_due && !direction_is_diagonal(way) && board_shows(board, at))
        board_write(board, board_middle_of(board, at), L"↑→↓←"[way], glyph, style);
}

// Drawn from its far end, so that where it crosses itself the nearer part is on top.
static void draw(Board *board, const Tile *tiles, int count, const Glyph *glyph,
                 const Style *even) {
    for (int index = count - 2; index >= 0; index--)
        route_link(board, point_of(board->size, tiles[index]),
                   point_of(board->size, tiles[index + 1]), glyph,
                   even ? *even : fade(board, glyph, index));
    for (int index = 1; index + 1 < count; index++)
        put_arrowhead(board, &tiles[index], glyph, even ? *even : fade(board, glyph, index));
}

void route_draw(Board *board, const Tile *tiles, int count, const Glyph *glyph) {
    draw(board, tiles, count, glyph, NULL);
}

void route_draw_evenly(Board *board, const Tile *tiles, int count, const Glyph *glyph,
                       Style style) {
    draw(board, tiles, count, glyph, &style);
}

static void paint_band(Board *board, Point from, Point to, const Glyph *glyph, Colour colour) {
    int side = board->scale.pixels.width, width = max_int(1, side / 4), margin = (side - width) / 2;
    Point span = point_subtract(to, from);
    int tiles = max_int(1, point_chebyshev(from, to));
    for (int done = 0; done <= tiles * side; done++)
        board_paint(
            board, from,
            (Rect){margin + span.x * done / tiles, margin + span.y * done / tiles, width, width},
            glyph, colour);
}

void route_draw_boldly(Board *board, const Tile *tiles, int count, const Glyph *glyph,
                       Style style) {
    if (!board_is_painted(board) || board->scale.pixels.width < LEAST_SIDE_FOR_A_BAND) {
        draw(board, tiles, count, glyph, &style);
        return;
    }
    for (int index = 0; index + 1 < count; index++)
        paint_band(board, point_of(board->size, tiles[index]),
                   point_of(board->size, tiles[index + 1]), glyph, style_ink(style));
}
