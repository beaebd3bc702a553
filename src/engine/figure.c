#include "engine/figure.h"

enum { TRAIL_COUNT = 1024, LONGEST_STEP = 2 };

typedef struct {
    int id;
    int64_t tick;
    Point at, from;
} Trail;

struct Trails {
    Trail by_id[TRAIL_COUNT];
};

Trails *trails_new(Arena *arena) {
    return ARENA_NEW(arena, Trails);
}

// Where the figure stood a tick ago, if it was drawn then and has only taken a step.
static Point follow_trail(const Board *board, int id, Point at) {
    if (id <= 0 || !board->trails)
        return at;
    Trail *trail = &board->trails->by_id[id % TRAIL_COUNT];
    if (trail->id == id && trail->tick == board->tick && point_equal(trail->at, at))
        return trail->from;
    bool stepped = trail->id == id && trail->tick == board->tick - 1 &&
                   point_chebyshev(trail->at, at) <= LONGEST_STEP;
    *trail = (Trail){id, board->tick, at, stepped ? trail->at : at};
    return trail->from;
}

static void pin_badge(Board *board, Point at, Point shift, const Figure *figure) {
    int column = board->scale.pixels.width - text_width(figure->badge) + shift.x;
    Style style = style_ink(figure->tag.style) | STYLE_BOLD | STYLE_REVERSE;
    board_sketch(board, at, (Point){column, shift.y / 2}, figure->tag.glyph, style, figure->badge);
}

bool figure_draw(Board *board, Point at, const Figure *figure) {
    Size tile = board->scale.pixels;
    Point back = point_subtract(follow_trail(board, figure->id, at), at);
    int left = PHASES - board->phase;
    bool walks = back.x || back.y;
    Point shift = {(figure->shift.x + back.x * left) * tile.width / PHASES,
                   (figure->shift.y + back.y * left) * tile.height / PHASES};
    int frame = figure->frame + (walks && 2 * board->phase <= PHASES);
    if (!board_put_sprite(board, at, &figure->tag, figure->facing, frame, shift)) {
        board_put_tag(board, at, &figure->tag);
        return false;
    }
    board->moves |= walks && board_shows(board, at);
    if (figure->badge)
        pin_badge(board, at, shift, figure);
    return true;
}
