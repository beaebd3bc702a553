#include "engine/picture/figure.h"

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

bool figure_draw_portrait(Canvas *canvas, Rect area, const Sprite *sprite, Style style) {
    Artwork artwork;
    Size room = {area.width, 2 * area.height};
    if (!sprite || !canvas_is_painted(canvas) || !sprite_choose(sprite, room, &artwork))
        return false;
    Size size = {artwork.size.width * artwork.zoom, artwork.size.height * artwork.zoom};
    size = sprite->manner == SPRITE_REPEATS ? room : size;
    Point margin = {(room.width - size.width) / 2, room.height - size.height};
    for (Tile index = 0; index < area.width * area.height; index++) {
        Point offset = point_of((Size){area.width, area.height}, index);
        Cell *cell = canvas_cell(canvas, (Point){area.x + offset.x, area.y + offset.y});
        Colour halves[2];
        for (int half = 0; cell && half < 2; half++) {
            Point pixel = {offset.x - margin.x, 2 * offset.y + half - margin.y};
            Colour behind = style_paper(cell->style) ? style_paper(cell->style) : PAPER_SCREEN;
            halves[half] =
                size_contains(size, pixel) ? artwork_pixel(&artwork, pixel, EAST, 0, style) : 0;
            halves[half] = halves[half] ? halves[half] : behind;
        }
        if (cell)
            *cell = (Cell){halves[0] == halves[1] ? L' ' : L'▄', .style = halves[1] | ON(halves[0]),
                           .key = cell->key};
    }
    return true;
}
