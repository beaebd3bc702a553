#include "ui/play/result/card_place.h"

#include <limits.h>

enum { PLACES = 5, OFF_CENTRE_COST = 15, MOVING_COST = 400, KEPT_WORTH = 200 };

static int worth_of(const Board *board, Point at) {
    static const int by_depth[DEPTH_NEXT + 1] = {
        [DEPTH_ROUTE] = 10, [DEPTH_THING] = 20, [DEPTH_EFFECT] = 60,
        [DEPTH_AGENT] = 40, [DEPTH_LABEL] = 40, [DEPTH_NEXT] = 60};
    const Cell *cell = canvas_cell(board->canvas, at);
    if (!board_tile_at(board, at, &(Point){0}))
        return cell && cell->character != ' ';
    return 1 + (cell && cell->glyph ? by_depth[cell->glyph->depth] : 0);
}

static int *sum_at(const Outlook *outlook, int x, int y) {
    return &outlook->sums[y * (outlook->room.width + 1) + x];
}

Outlook outlook_survey(const Board *board, Rect room, Rect kept, Arena *arena) {
    Outlook outlook = {room, ARENA_ARRAY(arena, int, (room.width + 1) * (room.height + 1))};
    for (int y = 0; y < room.height; y++) {
        for (int x = 0, row = 0; x < room.width; x++) {
            Point at = {room.x + x, room.y + y};
            row += rect_contains(kept, at) ? KEPT_WORTH : worth_of(board, at);
            *sum_at(&outlook, x + 1, y + 1) = *sum_at(&outlook, x + 1, y) + row;
        }
    }
    return outlook;
}

// `at` counts from the room's corner.
static Placing price(const Outlook *outlook, Point at, Size size, int extra) {
    int right = at.x + size.width, bottom = at.y + size.height;
    int hidden = *sum_at(outlook, right, bottom) - *sum_at(outlook, at.x, bottom) -
                 *sum_at(outlook, right, at.y) + *sum_at(outlook, at.x, at.y);
    return (Placing){{outlook->room.x + at.x, outlook->room.y + at.y, size.width, size.height},
                     hidden + extra};
}

Placing outlook_place(const Outlook *outlook, Size size, const Point *had) {
    Rect room = outlook->room;
    Point slack = {room.width - size.width, room.height - size.height};
    Placing best = {.cost = INT_MAX};
    if (had) {
        Point at = {clamp_int(had->x - room.x, 0, slack.x), clamp_int(had->y - room.y, 0, slack.y)};
        best = price(outlook, at, size, -MOVING_COST);
    }
    for (int down = 0; down < PLACES; down++) {
        for (int across = 0; across < PLACES; across++) {
            Point at = {slack.x * across / (PLACES - 1), slack.y * down / (PLACES - 1)};
            int off_centre = abs(across - PLACES / 2) + abs(down - PLACES / 2);
            Placing placing = price(outlook, at, size, OFF_CENTRE_COST * off_centre);
            best = placing.cost < best.cost ? placing : best;
        }
    }
    return best;
}
