#include "tictactoe/view/tiles.h"

#include "tictactoe/view/wording.h"

enum { NUMBERS_WIDTH = 3, LEAST_LARGE_ROWS = 3 };

bool tiles_are_small(const Board *board) {
    return board_tile_cells(board).height == 1;
}

static bool tiles_are_large(const Board *board) {
    return board_tile_cells(board).height >= LEAST_LARGE_ROWS;
}

Rect tiles_inside(const Board *board) {
    Size cells = board_tile_cells(board);
    int rim = !tiles_are_small(board);
    return (Rect){0, rim, cells.width - rim, cells.height - rim};
}

Rect tiles_face(const Board *board) {
    Size pixels = board->scale.pixels;
    int rim = !tiles_are_small(board);
    return (Rect){0, rim, pixels.width - rim, pixels.height - rim};
}

static void sketch(Board *board, Point at, Point offset, int glyph, const char *text) {
    board_sketch(board, at, offset, &tictactoe_glyphs[glyph], tictactoe_glyphs[glyph].style, text);
}

void tiles_tint(Board *board, Tile tile, int glyph, Colour colour) {
    board_paint(board, point_of(board->size, tile), tiles_face(board), &tictactoe_glyphs[glyph],
                colour);
}

static void paint_square(Board *board, Point at) {
    Size pixels = board->scale.pixels;
    bool is_chequered = tiles_are_small(board) && (at.x + at.y) % 2;
    Rect face = tiles_face(board);
    const Rect edges[] = {{0, 0, pixels.width, face.y},
                          {face.width, 0, pixels.width - face.width, pixels.height}};
    for (int edge = 0; edge < COUNT_OF(edges); edge++)
        board_paint(board, at, edges[edge], &tictactoe_glyphs[GLYPH_GRID], PAPER_SCREEN);
    tiles_tint(board, tile_of(board->size, at), GLYPH_SQUARE, is_chequered ? GREY(4) : GREY(3));
}

static void rule_square(Board *board, Point at) {
    Size cells = board_tile_cells(board);
    bool has_neighbour = at.x + 1 < board->size.width;
    for (int y = 1; has_neighbour && y < cells.height; y++)
        sketch(board, at, (Point){cells.width - 1, y}, GLYPH_GRID, "│");
    for (int x = 0; at.y > 0 && x < cells.width - 1; x++)
        sketch(board, at, (Point){x, 0}, GLYPH_GRID, "─");
    if (has_neighbour && at.y > 0)
        sketch(board, at, (Point){cells.width - 1, 0}, GLYPH_GRID, "┼");
}

// The letters stand above the board or, with no row to spare, in its top edge.
static void name_square(Board *board, Point at) {
    const Glyph *glyph = &tictactoe_glyphs[GLYPH_AXIS];
    Point middle = point_subtract(board_middle_of(board, at), board_cell_of(board, at));
    bool is_above = board->origin.y > board->area.y && (board_is_painted(board) || middle.y == 0);
    char letter[] = {(char)('a' + at.x), '\0'}, number[8] = "";
    bool has_margin = tiles_inside(board).height != 2; // or else its mark reaches the edge
    for (int x = 0; at.y == 0 && !is_above && has_margin && x < board_tile_cells(board).width; x++)
        board_write(board, point_add(board_cell_of(board, at), (Point){x, 0}), ' ', glyph,
                    glyph->style);
    if (at.y == board->visible.y)
        sketch(board, at, (Point){middle.x, -is_above}, GLYPH_AXIS, letter);
    if (at.x == board->visible.x) {
        text_append(number, sizeof number, "%2d", at.y + 1);
        sketch(board, at, (Point){-NUMBERS_WIDTH, middle.y}, GLYPH_AXIS, number);
    }
}

void tiles_draw_board(Board *board, const Marks *marks) {
    const Glyph *dot = &tictactoe_glyphs[GLYPH_SQUARE];
    bool is_painted = board_is_painted(board);
    // Painted squares have gaps between them; with no paint, all but the large ones are dots.
    bool is_ruled = !is_painted && tiles_are_large(board);
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        if (is_painted)
            paint_square(board, at);
        if (is_ruled)
            rule_square(board, at);
        else if (!is_painted && marks->tiles[tile_of(marks->size, at)] == MARK_NONE)
            board_write(board, board_middle_of(board, at), dot->unicode[0], dot, dot->style);
        name_square(board, at);
    }
}

Style tiles_style_of(Value value, const Marks *root) {
    return tictactoe_glyphs[wording_glyph(value, root)].style;
}

void tiles_draw_value(Board *board, Tile tile, Value value, const Marks *root) {
    Text words = wording_value(value, root, tiles_inside(board).width);
    tiles_label(board, tile, ROW_ABOVE, wording_glyph(value, root), tiles_style_of(value, root),
                NULL, words.text);
}

// Two labels must not show through each other. False if the row holds something more important.
static bool clear_row(Board *board, Point at, int y, const Glyph *glyph) {
    Point start = point_add(board_cell_of(board, at), (Point){0, y});
    int width = tiles_inside(board).width;
    for (int x = 0; x < width; x++) {
        const Glyph *there = board_glyph_in(board, (Point){start.x + x, start.y});
        if (there && there->depth > glyph->depth && there != glyph)
            return false;
    }
    for (int x = 0; x < width; x++) {
        const Glyph *there = board_glyph_in(board, (Point){start.x + x, start.y});
        if (there && there != glyph && there->depth != DEPTH_TINT)
            board_write(board, (Point){start.x + x, start.y}, ' ', glyph, INK_PLAIN);
    }
    return true;
}

void tiles_label(Board *board, Tile tile, Row row, int glyph, Style style, const char *full,
                 const char *brief) {
    const Glyph *look = &tictactoe_glyphs[glyph];
    Rect room = tiles_inside(board);
    Point at = point_of(board->size, tile);
    const char *text = full && text_width(full) <= room.width ? full : brief;
    int y = board_tile_cells(board).height / 2 + row;
    y = y < room.y || y >= room.y + room.height ? room.y + room.height - 1 : y;
    if (board_shows(board, at) && clear_row(board, at, y, look))
        board_sketch(board, at, (Point){(room.width - text_width(text)) / 2, y}, look, style, text);
}

void tiles_put(Board *board, Tile tile, int glyph) {
    Text sign = text_of("%s", tictactoe_glyphs[glyph].ascii);
    tiles_label(board, tile, ROW_MIDDLE, glyph, tictactoe_glyphs[glyph].style, NULL,
                text_trim(sign.text));
}

void tiles_flag(Board *board, Tile tile, int glyph, const char *sign) {
    const Glyph *look = &tictactoe_glyphs[glyph];
    Rect room = tiles_inside(board);
    bool is_painted = board_is_painted(board);
    bool is_on_chip = is_painted && tiles_are_small(board) && !style_paper(look->style);
    // The least of the painted shapes fills its face, which leaves only the gap beside it.
    int x = room.width - !(is_painted && !tiles_are_small(board) && room.height <= 2);
    board_sketch(board, point_of(board->size, tile), (Point){x, room.y}, look,
                 is_on_chip ? GREY(0) : look->style, sign);
}

void tiles_focus(Board *board, Tile tile) {
    const Glyph *focus = &tictactoe_glyphs[GLYPH_FOCUS];
    Rect room = tiles_inside(board);
    Point at = point_of(board->size, tile);
    tiles_tint(board, tile, GLYPH_FOCUS, style_paper(focus->style));
    if (board_is_painted(board))
        return;
    if (tiles_are_small(board))
        board_highlight(board, at, STYLE_REVERSE);
    board_sketch(board, at, (Point){room.width - 1, board_tile_cells(board).height / 2}, focus,
                 focus->style | STYLE_BOLD, "◄");
}
