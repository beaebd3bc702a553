#include "engine/picture/callout.h"

enum { ROUTE_COST = 4, CROWDING_COST = 12, FRAME_COST = 8, TOO_COSTLY = 1000 };

int callout_cost(const Board *board, Point start, int columns) {
    int cost = 0;
    for (Point cell = start; cell.x < start.x + columns; cell.x++) {
        const Glyph *glyph = board_glyph_in(board, cell);
        if (!rect_contains(board->area, cell) || (glyph && glyph->depth >= DEPTH_THING))
            cost += TOO_COSTLY;
        else if (!board_is_painted(board) && !board_tile_at(board, cell, &(Point){0}))
            cost += FRAME_COST; // the board's frame may be drawn there afterwards
        else if (glyph)
            cost += glyph->depth == DEPTH_ROUTE ? ROUTE_COST : glyph->depth == DEPTH_WALL;
    }
    return cost;
}

// Words that touch another thing would run together with it.
static int crowding(const Board *board, Point at, Point cell) {
    const Glyph *glyph = board_glyph_in(board, cell);
    Point tile;
    bool is_own = board_tile_at(board, cell, &tile) && point_equal(tile, at);
    return glyph && glyph->depth >= DEPTH_THING && !is_own ? CROWDING_COST : 0;
}

bool callout_draw(Board *board, Point at, const Tag *tag) {
    if (!board_shows(board, at))
        return false;
    wchar_t text[TAG_COLUMNS];
    int columns = tag_spell(tag, board->canvas->medium, text);
    Point corner = board_cell_of(board, at), middle = board_middle_of(board, at);
    Size tile = board_tile_cells(board);
    int above = corner.y - 1, below = corner.y + tile.height, right = corner.x + tile.width;
    int centred = corner.x + (tile.width - columns) / 2;
    const Point places[] = {
        {centred, above},  {right, middle.y},        {corner.x - columns, middle.y},
        {corner.x, above}, {right - columns, above}, {centred, below},
        {corner.x, below}, {right - columns, below},
    };
    int best = -1, least = TOO_COSTLY;
    for (int index = 0; index < COUNT_OF(places); index++) {
        Point start = places[index];
        int cost = callout_cost(board, start, columns) + index +
                   crowding(board, at, (Point){start.x - 1, start.y}) +
                   crowding(board, at, (Point){start.x + columns, start.y});
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    for (int index = 0; best >= 0 && index < columns; index++)
        board_write(board, point_add(places[best], (Point){index, 0}), text[index], tag->glyph,
                    tag->style);
    return best >= 0;
}
