#include "engine/picture/next.h"

#include "engine/picture/callout.h"

const Glyph next_glyph = {L"[]", "[]", STYLE_NEXT, DEPTH_NEXT, "next", .obvious = true};

void next_mark(Scene *scene, Point at, const char *sign, const char *word) {
    NextMark *mark = &scene->next;
    *mark = (NextMark){.is_set = size_contains(scene->board.size, at), .at = at};
    snprintf(mark->sign, sizeof mark->sign, "%s", sign);
    snprintf(mark->word, sizeof mark->word, "%s", word ? word : "");
}

// With no paper to make it loud, the mark is in brackets.
static Tag tag_around(const Scene *scene, const char *text) {
    if (board_is_painted(&scene->board))
        return tag_labelled(&next_glyph, STYLE_NEXT, text_width(text) > 1 ? "%s" : "%s ", text);
    return tag_labelled(&next_glyph, STYLE_NEXT, "[%s]", text);
}

Tag next_tag(const Scene *scene) {
    return tag_around(scene, scene->next.sign);
}

void next_say(Scene *scene, const Tag *tags, const char *format, ...) {
    char sentence[600];
    PRINT_ARGUMENTS(sentence, format);
    Tag mark = next_tag(scene);
    pen_print(&scene->why, INK_NEXT | STYLE_BOLD, "Next ");
    pen_compose(&scene->why, INK_PLAIN, &mark, tags, sentence);
}

// Brackets make the mark wider than a small tile, so it leans to the side where it hides less.
// It keeps within the tiles, since the board's frame is drawn over what lies outside them.
static void draw_bracketed(Board *board, Point at, const Tag *tag) {
    wchar_t text[TAG_COLUMNS];
    int columns = tag_spell(tag, board->canvas->medium, text);
    Point start = board_middle_of(board, at);
    bool is_last = at.x == board->visible.x + board->visible.width - 1;
    bool leans_right = columns == 3 && !is_last && board->scale.pixels.width == 2 &&
                       callout_cost(board, (Point){start.x + 2, start.y}, 1) <
                           callout_cost(board, (Point){start.x - 1, start.y}, 1);
    start.x = max_int(board->origin.x, start.x - !leans_right);
    for (int index = 0; index < columns; index++)
        board_write(board, (Point){start.x + index, start.y}, text[index], &next_glyph, STYLE_NEXT);
}

// A large tile gets a frame, so that what stands on it can still be seen.
static void draw_framed(Board *board, Point at, const char *sign) {
    Size tile = board->scale.pixels;
    const Rect sides[] = {{0, 0, tile.width, 1},
                          {0, tile.height - 1, tile.width, 1},
                          {0, 0, 1, tile.height},
                          {tile.width - 1, 0, 1, tile.height}};
    for (int side = 0; side < COUNT_OF(sides); side++)
        board_paint(board, at, sides[side], &next_glyph, INK_NEXT);
    board_sketch(board, at, (Point){0, 0}, &next_glyph, STYLE_NEXT, sign);
}

static bool is_occupied(const Board *board, Point at) {
    const Glyph *glyph = board_glyph_in(board, board_middle_of(board, at));
    return glyph && glyph->sprite && glyph->depth >= DEPTH_THING;
}

// A mark in a crowd needs its word most, so on tiles of one row that may hang a row further off.
static void hang_word(Board *board, Point at, const Tag *tag) {
    if (callout_draw(board, at, tag) || board->scale.pixels.width != 2)
        return;
    if (!callout_draw(board, point_step(at, NORTH), tag))
        callout_draw(board, point_step(at, SOUTH), tag);
}

void next_draw(Scene *scene) {
    enum { LEAST_FRAMED_SIDE = 5 };
    Board *board = &scene->board;
    const NextMark *mark = &scene->next;
    Rect visible = board->visible;
    if (!mark->is_set || visible.width == 0 || visible.height == 0)
        return;
    Point at = {clamp_int(mark->at.x, visible.x, visible.x + visible.width - 1),
                clamp_int(mark->at.y, visible.y, visible.y + visible.height - 1)};
    Tag tag = next_tag(scene);
    if (!board_is_painted(board))
        draw_bracketed(board, at, &tag);
    else if (board->scale.pixels.width >= LEAST_FRAMED_SIDE && is_occupied(board, at))
        draw_framed(board, at, mark->sign);
    else if (board_glyph_in(board, board_middle_of(board, at)) != &next_glyph)
        board_put_tag(board, at, &tag);

    const char *word = point_equal(at, mark->at) ? mark->word : "off screen";
    tag = tag_labelled(&next_glyph, INK_NEXT | STYLE_BOLD | ON(PAPER_SCREEN), "%s", word);
    if (word[0])
        hang_word(board, at, &tag);
}
