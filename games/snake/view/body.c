#include "snake/view/body.h"

#include "snake/level/roads.h"
#include "snake/rules/state.h"
#include "snake/view/glyphs.h"

// One tile of the body.
typedef struct {
    Point at;
    Direction behind, ahead; // NO_DIRECTION at the tail and at the head
    int index, count;        // from the tail
    Direction came;          // the way that the head or the tail is sliding, or NO_DIRECTION
    Direction facing;
    bool is_dead;
} Segment;

static bool joins(const Segment *segment, Direction way) {
    return segment->behind == way || segment->ahead == way;
}

// It darkens towards the tail, in so few bands that a move repaints only a few tiles.
static Colour colour_of(const Segment *segment) {
    enum { BANDS = 6 };
    static const Colour greens[BANDS] = {RGB(0, 2, 0), RGB(0, 2, 1), RGB(0, 3, 1),
                                         RGB(0, 4, 1), RGB(1, 4, 1), RGB(2, 4, 1)};
    int from_head = segment->count - 1 - segment->index;
    int band = BANDS - 1 - from_head * BANDS / max_int(segment->count, BANDS);
    return greens[band];
}

static Style head_style(const Segment *segment, const Glyph *glyph) {
    return segment->is_dead ? (glyph->style & ~INK_MASK) | INK_RED : glyph->style;
}

// Without papers: a heavy line, which in ASCII is in letters so as not to look like a route.
static void draw_as_line(Board *board, const Segment *segment) {
    const Glyph *body = &snake_glyphs[SNAKE_GLYPH_BODY];
    Medium medium = board->canvas->medium;
    wchar_t across = medium_character(medium, L'━', '='),
            down = medium_character(medium, L'┃', 'H');
    Point middle = board_middle_of(board, segment->at);
    Size cells = board_tile_cells(board);
    for (int x = 1; joins(segment, EAST) && x < cells.width; x++)
        board_write(board, (Point){middle.x + x, middle.y}, across, body, body->style);
    for (int y = 1; joins(segment, SOUTH) && y < cells.height; y++)
        board_write(board, (Point){middle.x, middle.y + y}, down, body, body->style);

    if (segment->ahead == NO_DIRECTION) {
        const Glyph *head = &snake_glyphs[SNAKE_GLYPH_HEAD];
        board_write(board, middle, medium_character(medium, L"▲►▼◄"[segment->facing], '@'), head,
                    head_style(segment, head));
    } else if (segment->behind == NO_DIRECTION) {
        board_put(board, segment->at, &snake_glyphs[SNAKE_GLYPH_TAIL]);
    } else if (segment->behind == direction_opposite(segment->ahead)) {
        board_write(board, middle, joins(segment, EAST) ? across : down, body, body->style);
    } else {
        wchar_t corner = L"┓┏┛┗"[2 * joins(segment, NORTH) + joins(segment, EAST)];
        board_write(board, middle, medium_character(medium, corner, 'O'), body, body->style);
    }
}

// A tile of two cells is filled, and then the floor is drawn back over the sides that join nothing.
static void draw_as_block(Board *board, const Segment *segment) {
    static const wchar_t *const eyes[] = {L"••", L" :", L"••", L": "};
    static const wchar_t *const gaps[2][2] = {{L"▂▟", L"▂▂"}, {L" ▐", L"  "}};
    const Glyph *face = &snake_glyphs[SNAKE_GLYPH_FACE];
    if (segment->ahead == NO_DIRECTION)
        board_put_as(board, segment->at, face, head_style(segment, face), eyes[segment->facing],
                     face->ascii);
    else
        board_put_as(board, segment->at, &snake_glyphs[SNAKE_GLYPH_BODY],
                     PAPER_FLOOR | ON(colour_of(segment)),
                     gaps[joins(segment, SOUTH)][joins(segment, EAST)], "  ");
}

// The pixels of a tile that the body fills. It leaves a gap to its neighbours, and tapers.
static Rect girth_at(const Board *board, int index) {
    int side = board->scale.pixels.width, width = side - 1 - side / 6;
    if (index < 2 && width > 2)
        width = index == 0 ? width / 2 : width - width / 4;
    return (Rect){(side - width) / 2, (side - width + 1) / 2, width, width};
}

// Paints all that a square passes over as it moves so many pixels.
static void sweep(Board *board, const Segment *segment, Rect square, Point shift) {
    Rect swept = {square.x + min_int(0, shift.x), square.y + min_int(0, shift.y),
                  square.width + abs(shift.x), square.height + abs(shift.y)};
    board_paint(board, segment->at, swept, &snake_glyphs[SNAKE_GLYPH_SKIN], colour_of(segment));
}

static Point pixels_towards(Direction way, int pixels) {
    Point step = way == NO_DIRECTION ? (Point){0, 0} : direction_offset(way);
    return (Point){step.x * pixels, step.y * pixels};
}

// Only the two ends slide: the rest of the body lies where it lay.
static void draw_as_pixels(Board *board, const Segment *segment) {
    int side = board->scale.pixels.width, left = side * (PHASES - board->phase) / PHASES;
    Point lag = pixels_towards(segment->came, -left);
    Rect girth = girth_at(board, segment->index + (segment->count == 2));
    board->moves |= segment->came != NO_DIRECTION;
    if (segment->ahead != NO_DIRECTION) {
        bool is_neck = segment->index == segment->count - 2;
        sweep(board, segment, girth, lag);
        sweep(board, segment, girth, pixels_towards(segment->ahead, is_neck ? side / 3 : side));
        return;
    }
    const Glyph *head = &snake_glyphs[SNAKE_GLYPH_HEAD];
    Tag tag = {head, head_style(segment, head)};
    board_put_sprite(board, segment->at, &tag, segment->facing, board->tick / 2 % 3 == 2, lag);
}

static void draw_segment(Board *board, const Segment *segment) {
    bool is_head = segment->ahead == NO_DIRECTION;
    if (board_is_zoomed_out(board) && is_head)
        board_put(board, segment->at, &snake_glyphs[SNAKE_GLYPH_HEAD]);
    else if (board_is_zoomed_out(board) && board_is_painted(board))
        board_paint(board, segment->at, (Rect){0, 0, 1, board->scale.pixels.height},
                    &snake_glyphs[SNAKE_GLYPH_BODY], colour_of(segment));
    else if (board->scale.pixels.height == 1)
        board_put(board, segment->at, &snake_glyphs[SNAKE_GLYPH_BODY]);
    else if (snake_body_is_broad(board))
        draw_as_pixels(board, segment);
    else if (board_is_painted(board))
        draw_as_block(board, segment);
    else
        draw_as_line(board, segment);
}

static Segment segment_between(const Board *board, Tile behind, Tile tile, Tile ahead) {
    return (Segment){point_of(board->size, tile),
                     behind == NO_TILE ? NO_DIRECTION : snake_way_between(tile, behind),
                     ahead == NO_TILE ? NO_DIRECTION : snake_way_between(tile, ahead),
                     .came = NO_DIRECTION,
                     .facing = behind == NO_TILE ? EAST : snake_way_between(behind, tile)};
}

// The tail rests while the snake unrolls and when it eats. The tile that it left is still in the
// ring.
static Direction tails_last_move(const Snake *snake, int64_t tick) {
    if (tick < snake->state->covered || snake->state->hunger == 0)
        return NO_DIRECTION;
    return snake_way_between(snake_segment(snake, snake->room - 1), snake_segment(snake, 0));
}

void snake_draw_body(Board *board, const World *world) {
    const Snake *snake = world->self;
    int last = snake->state->covered - 1;
    bool has_moved = world->now->tick > 0 && !world_is_over(world);
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        int index = snake_index_of(snake, tile);
        if (index == SNAKE_NOT_ON_BODY)
            continue;
        Segment segment =
            segment_between(board, index > 0 ? snake_segment(snake, index - 1) : NO_TILE, tile,
                            index < last ? snake_segment(snake, index + 1) : NO_TILE);
        segment.index = index;
        segment.count = last + 1;
        segment.facing = snake->state->heading;
        segment.is_dead = world->now->outcome == OUTCOME_LOST;
        if (has_moved && (index == last || index == 0))
            segment.came = index == last ? segment.facing : tails_last_move(snake, board->tick);
        draw_segment(board, &segment);
    }
}

void snake_draw_still_body(Board *board, SnakeBody body) {
    for (int index = 0; index < body.count; index++) {
        Segment segment =
            segment_between(board, index > 0 ? body.tiles[index - 1] : NO_TILE, body.tiles[index],
                            index + 1 < body.count ? body.tiles[index + 1] : NO_TILE);
        segment.index = index;
        segment.count = body.count;
        if (board_shows(board, segment.at))
            draw_segment(board, &segment);
    }
}
