#include "snake/view/body.h"

#include "snake/rules/state.h"
#include "snake/view/glyphs.h"

static const BodyLook look = {
    .head = &snake_glyphs[SNAKE_GLYPH_HEAD],
    .face = &snake_glyphs[SNAKE_GLYPH_FACE],
    .body = &snake_glyphs[SNAKE_GLYPH_BODY],
    .skin = &snake_glyphs[SNAKE_GLYPH_SKIN],
    .tail = &snake_glyphs[SNAKE_GLYPH_TAIL],
    .bands = {RGB(0, 2, 0), RGB(0, 2, 1), RGB(0, 3, 1), RGB(0, 4, 1), RGB(1, 4, 1), RGB(2, 4, 1)},
    .line = L"━┃┓┏┛┗",
    .ascii_line = "ooO",
    .pointers = L"▲►▼◄",
    .faces = {L"••", L" :", L"••", L": "},
};

// The tail rests while the snake unrolls and when it eats. The tile that it left is still in the
// ring.
static Direction tails_last_move(const Snake *snake, int64_t tick) {
    if (tick < snake->state->covered || snake->state->hunger == 0)
        return NO_DIRECTION;
    return direction_between_tiles(snake_segment(snake, snake->room - 1), snake_segment(snake, 0));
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
        BodySegment segment =
            body_segment(board, &look, index > 0 ? snake_segment(snake, index - 1) : NO_TILE, tile,
                         index < last ? snake_segment(snake, index + 1) : NO_TILE);
        segment.index = index;
        segment.count = last + 1;
        segment.facing = snake->state->heading;
        segment.is_dead = world->now->outcome == OUTCOME_LOST;
        if (has_moved && (index == last || index == 0))
            segment.came = index == last ? segment.facing : tails_last_move(snake, board->tick);
        body_draw_segment(board, &segment);
    }
}

void snake_draw_still_body(Board *board, SnakeBody body) {
    body_draw(board, &look, &(Body){body.tiles, body.count, EAST});
}
