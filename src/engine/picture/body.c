#include "engine/picture/body.h"

#include <limits.h>

static bool joins(const BodySegment *segment, Direction way) {
    return segment->behind == way || segment->ahead == way;
}

// It darkens towards the tail, in so few bands that a move repaints only a few tiles.
static Colour colour_of(const BodySegment *segment) {
    int from_head = segment->count - 1 - segment->index;
    int span = min_int(segment->count, segment->look->glow ? segment->look->glow : INT_MAX);
    return segment->look
        ->bands[max_int(0, BODY_BANDS - 1 - from_head * BODY_BANDS / max_int(span, BODY_BANDS))];
}

static Style head_style(const BodySegment *segment, const Glyph *glyph) {
    return segment->is_dead ? (glyph->style & ~INK_MASK) | INK_RED : glyph->style;
}

// Without papers: a heavy line, which in ASCII is in letters so as not to look like a route.
static void draw_as_line(Board *board, const BodySegment *segment) {
    const Glyph *body = segment->look->body;
    Medium medium = board->canvas->medium;
    const wchar_t *line = segment->look->line;
    const char *ascii = segment->look->ascii_line;
    wchar_t across = medium_character(medium, line[0], ascii[0]),
            down = medium_character(medium, line[1], ascii[1]);
    Point middle = board_middle_of(board, segment->at);
    Size cells = board_tile_cells(board);
    for (int x = 1; joins(segment, EAST) && x < cells.width; x++)
        board_write(board, (Point){middle.x + x, middle.y}, across, body, body->style);
    for (int y = 1; joins(segment, SOUTH) && y < cells.height; y++)
        board_write(board, (Point){middle.x, middle.y + y}, down, body, body->style);

    if (segment->ahead == NO_DIRECTION) {
        const Glyph *head = segment->look->head;
        board_write(
            board, middle,
            medium_character(medium, segment->look->pointers[segment->facing], head->ascii[0]),
            head, head_style(segment, head));
    } else if (segment->behind == NO_DIRECTION) {
        board_put(board, segment->at, segment->look->tail);
    } else if (segment->behind == direction_opposite(segment->ahead)) {
        board_write(board, middle, joins(segment, EAST) ? across : down, body, body->style);
    } else {
        wchar_t corner = line[2 + 2 * joins(segment, NORTH) + joins(segment, EAST)];
        board_write(board, middle, medium_character(medium, corner, ascii[2]), body, body->style);
    }
}

// A tile of two cells is filled, and then the floor is drawn back over the sides that join nothing.
static void draw_as_block(Board *board, const BodySegment *segment) {
    static const wchar_t *const gaps[2][2] = {{L"▂▟", L"▂▂"}, {L" ▐", L"  "}};
    const Glyph *face = segment->look->face;
    if (segment->ahead == NO_DIRECTION)
        board_put_as(board, segment->at, face, head_style(segment, face),
                     segment->look->faces[segment->facing], face->ascii);
    else
        board_put_as(board, segment->at, segment->look->body, PAPER_FLOOR | ON(colour_of(segment)),
                     gaps[joins(segment, SOUTH)][joins(segment, EAST)], "  ");
}

// The pixels of a tile that the body fills. It leaves a gap to its neighbours, and tapers.
static Rect girth_at(const Board *board, const BodyLook *look, int index) {
    int side = board->scale.pixels.width,
        width = look->is_thin ? (side + 1) / 2 : side - 1 - side / 6;
    if (!look->is_thin && index < 2 && width > 2)
        width = index == 0 ? width / 2 : width - width / 4;
    return (Rect){(side - width) / 2, (side - width + 1) / 2, width, width};
}

// Paints all that a square passes over as it moves so many pixels.
static void sweep(Board *board, const BodySegment *segment, Rect square, Point shift) {
    Rect swept = {square.x + min_int(0, shift.x), square.y + min_int(0, shift.y),
                  square.width + abs(shift.x), square.height + abs(shift.y)};
    board_paint(board, segment->at, swept, segment->look->skin, colour_of(segment));
}

static Point pixels_towards(Direction way, int pixels) {
    Point step = way == NO_DIRECTION ? (Point){0, 0} : direction_offset(way);
    return (Point){step.x * pixels, step.y * pixels};
}

// Only the two ends slide: the rest of the body lies where it lay.
static void draw_as_pixels(Board *board, const BodySegment *segment) {
    int side = board->scale.pixels.width, left = side * (PHASES - board->phase) / PHASES;
    Point lag = pixels_towards(segment->came, -left);
    Rect girth = girth_at(board, segment->look, segment->index + (segment->count == 2));
    board->moves |= segment->came != NO_DIRECTION;
    if (segment->ahead != NO_DIRECTION) {
        bool is_neck = segment->index == segment->count - 2;
        sweep(board, segment, girth, lag);
        sweep(board, segment, girth, pixels_towards(segment->ahead, is_neck ? side / 3 : side));
        return;
    }
    const Glyph *head = segment->look->head;
    Tag tag = {head, head_style(segment, head)};
    board_put_sprite(board, segment->at, &tag, segment->facing, board->tick / 2 % 3 == 2, lag);
}

void body_draw_segment(Board *board, const BodySegment *segment) {
    bool is_head = segment->ahead == NO_DIRECTION;
    if (board_is_zoomed_out(board) && is_head)
        board_put(board, segment->at, segment->look->head);
    else if (board_is_zoomed_out(board) && board_is_painted(board))
        board_paint(board, segment->at, (Rect){0, 0, 1, board->scale.pixels.height},
                    segment->look->body, colour_of(segment));
    else if (board->scale.pixels.height == 1)
        board_put(board, segment->at, segment->look->body);
    else if (body_is_broad(board))
        draw_as_pixels(board, segment);
    else if (board_is_painted(board))
        draw_as_block(board, segment);
    else
        draw_as_line(board, segment);
}

BodySegment body_segment(const Board *board, const BodyLook *look, Tile behind, Tile tile,
                         Tile ahead) {
    return (BodySegment){look,
                         point_of(board->size, tile),
                         behind == NO_TILE ? NO_DIRECTION : direction_between_tiles(tile, behind),
                         ahead == NO_TILE ? NO_DIRECTION : direction_between_tiles(tile, ahead),
                         .came = NO_DIRECTION,
                         .facing =
                             behind == NO_TILE ? EAST : direction_between_tiles(behind, tile)};
}

void body_draw(Board *board, const BodyLook *look, const Body *body) {
    const Tile *tiles = body->tiles;
    int last = body->count - 1;
    for (int index = 0; index <= last; index++) {
        BodySegment segment = body_segment(board, look, index > 0 ? tiles[index - 1] : NO_TILE,
                                           tiles[index], index < last ? tiles[index + 1] : NO_TILE);
        segment.index = index;
        segment.count = body->count;
        segment.is_dead = body->is_dead;
        if (last == 0)
            segment.facing = body->first_facing;
        if (body->slides && index == last && last > 0)
            segment.came = segment.facing;
        if (board_shows(board, segment.at))
            body_draw_segment(board, &segment);
    }
}
