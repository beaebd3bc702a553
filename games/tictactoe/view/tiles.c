#include "tictactoe/view/tiles.h"

#include <string.h>

#include "tictactoe/view/wording.h"

enum { TALLEST_TILE = 8, NUMBERS_WIDTH = 2, WORDY_WIDTH = 12 }; // room for "loss in 2"

typedef struct {
    int height;
    const char *unicode[5], *ascii[5];
} Art;

// The largest first.
static const Art arts[2][3] = {
    {
        {5,
         {"▄▄     ▄▄", " ▀█▄ ▄█▀ ", "   ███   ", " ▄█▀ ▀█▄ ", "▀▀     ▀▀"},
         {"XX     XX", "  XX XX  ", "   XXX   ", "  XX XX  ", "XX     XX"}},
        {3, {"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"}, {" \\ / ", "  X  ", " / \\ "}},
        {2, {"▀▄▄▀", "▄▀▀▄"}, {" \\/ ", " /\\ "}},
    },
    {
        {5,
         {"  ▄▄▄▄▄  ", "▄█▀   ▀█▄", "██     ██", "▀█▄   ▄█▀", "  ▀▀▀▀▀  "},
         {"  OOOOO  ", "OO     OO", "OO     OO", "OO     OO", "  OOOOO  "}},
        {3, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}, {".---.", "|   |", "'---'"}},
        {2, {"▄▀▀▄", "▀▄▄▀"}, {"/``\\", "\\__/"}},
    },
};

Size tictactoe_tile_cells(const World *world, Size room) {
    Size size = world->level->size;
    int width = (room.width - 2 * NUMBERS_WIDTH) / size.width / 2 * 2;
    int height = min_int(min_int(room.height / size.height, TALLEST_TILE), width / 2);
    if (height < 2)
        return (Size){2, 1};
    return (Size){min_int(width, max_int(2 * height + 2, height >= 4 ? WORDY_WIDTH : 0)), height};
}

// A tile that is taller than a row gives its top row and left column to the grid.
static bool has_grid(const Board *board) {
    return board_tile_cells(board).height > 1;
}

static Rect inside(const Board *board) {
    int rim = has_grid(board);
    return (Rect){rim, rim, board_tile_cells(board).width - rim,
                  board_tile_cells(board).height - rim};
}

static void sketch(Board *board, Point at, Point offset, int glyph, const char *text) {
    board_sketch(board, at, offset, &tictactoe_glyphs[glyph], tictactoe_glyphs[glyph].style, text);
}

static void draw_grid(Board *board, Point at) {
    for (int y = 1; at.x > 0 && y < board_tile_cells(board).height; y++)
        sketch(board, at, (Point){0, y}, GLYPH_GRID, "│");
    for (int x = 1; at.y > 0 && x < board_tile_cells(board).width; x++)
        sketch(board, at, (Point){x, 0}, GLYPH_GRID, "─");
    if (at.x > 0 && at.y > 0)
        sketch(board, at, (Point){0, 0}, GLYPH_GRID, "┼");
}

static void draw_axes(Board *board, Point at) {
    const Glyph *glyph = &tictactoe_glyphs[GLYPH_GRID];
    Rect room = inside(board);
    char letter[] = {(char)('a' + at.x), '\0'}, number[8] = "";
    if (at.y == 0)
        board_sketch(board, at, (Point){room.x + (room.width - 1) / 2, room.y - 1}, glyph, INK_DIM,
                     letter);
    // Where the left has no room for a gap, the last tile's blank half makes one on the right.
    bool on_left = has_grid(board) || board->origin.x - board->area.x > NUMBERS_WIDTH;
    if (at.x == (on_left ? 0 : board->size.width - 1)) {
        text_append(number, sizeof number, "%2d", at.y + 1);
        int x = on_left ? room.x - 1 - NUMBERS_WIDTH : room.width;
        board_sketch(board, at, (Point){x, room.y + (room.height - 1) / 2}, glyph, INK_DIM, number);
    }
}

// Blocks have no good stand-ins in ASCII, so each row of the art comes with its own.
static void draw_art(Board *board, Point at, const Art *art, int glyph) {
    Rect room = inside(board);
    int width = (int)strlen(art->ascii[0]);
    for (int row = 0; row < art->height; row++) {
        Point offset = {room.x + (room.width - width) / 2,
                        room.y + (room.height - art->height) / 2 + row};
        bool has_blocks = board_is_painted(board) || board->canvas->medium == MEDIUM_UNICODE;
        sketch(board, at, offset, glyph, has_blocks ? art->unicode[row] : art->ascii[row]);
    }
}

static void draw_mark(Board *board, Tile tile, Mark mark) {
    Rect room = inside(board);
    int glyph = glyph_of_mark(mark);
    for (const Art *art = arts[mark]; art < arts[mark] + COUNT_OF(arts[mark]); art++)
        if (art->height <= room.height && (int)strlen(art->ascii[0]) + 2 <= room.width) {
            draw_art(board, point_of(board->size, tile), art, glyph);
            return;
        }
    const char *letter = mark == MARK_X ? "X" : "O";
    tiles_label(board, tile, ROW_MIDDLE, glyph, tictactoe_glyphs[glyph].style, letter, letter);
}

void tiles_draw_board(Board *board, const Marks *marks) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(marks->size, at);
        draw_axes(board, at);
        if (has_grid(board))
            draw_grid(board, at);
        if (marks->tiles[tile] != MARK_NONE)
            draw_mark(board, tile, marks->tiles[tile]);
        else if (!has_grid(board))
            board_put(board, at, &tictactoe_glyphs[GLYPH_EMPTY]);
    }
}

void tiles_draw_tried(Board *board, Tile tile, Mark mark) {
    const char *full = mark == MARK_X ? "(x)" : "(o)", *brief = mark == MARK_X ? "x" : "o";
    tiles_label(board, tile, ROW_MIDDLE, mark == MARK_X ? GLYPH_TRIED_X : GLYPH_TRIED_O,
                glyph_ink_of(mark), full, brief);
}

Style tiles_style_of(Value value) {
    if (wording_glyph(value) == GLYPH_BOUND && value_has_winner(value))
        return value.least > 0 ? INK_GREEN : INK_RED;
    return tictactoe_glyphs[wording_glyph(value)].style;
}

// The cursor's brackets need a column on each side.
static int label_width(const Board *board) {
    return max_int(2, inside(board).width - 2);
}

void tiles_draw_value(Board *board, Tile tile, Value value, const Marks *root) {
    Phrase words = wording_value(value, root, label_width(board));
    // On a large board one threat makes nearly every move a loss, which must not drown the rest.
    bool is_background = !has_grid(board) && value.most < 0;
    tiles_label(board, tile, ROW_MIDDLE, wording_glyph(value),
                is_background ? INK_FAINT : tiles_style_of(value), words.text, words.text);
}

// Two labels must not show through each other. False if the row holds something more important.
static bool clear_row(Board *board, Point at, int y, const Glyph *glyph) {
    Rect room = inside(board);
    Point start = point_add(board_cell_of(board, at), (Point){room.x, y});
    for (int x = 0; x < room.width; x++) {
        const Glyph *there = board_glyph_in(board, (Point){start.x + x, start.y});
        if (there && there->depth > glyph->depth)
            return false;
    }
    for (int x = 0; x < room.width && board_shows(board, at); x++)
        board_write(board, (Point){start.x + x, start.y}, ' ', glyph, INK_PLAIN);
    return true;
}

void tiles_label(Board *board, Tile tile, Row row, int glyph, Style style, const char *full,
                 const char *brief) {
    Rect room = inside(board);
    Point at = point_of(board->size, tile);
    const char *text = text_width(full) <= label_width(board) ? full : brief;
    int y = (room.height - 1) / 2 + row;
    y = room.y + (y < 0 || y >= room.height ? room.height - 1 : y);
    if (!clear_row(board, at, y, &tictactoe_glyphs[glyph]))
        return;
    if (has_grid(board))
        board_sketch(board, at, (Point){room.x + (room.width - text_width(text)) / 2, y},
                     &tictactoe_glyphs[glyph], style, text);
    else
        board_label(board, at, &tictactoe_glyphs[glyph], style, "%s", text);
}

void tiles_highlight(Board *board, Tile tile, Mark mark) {
    (void)mark;
    board_highlight(board, point_of(board->size, tile), STYLE_REVERSE);
}

void tiles_flag(Board *board, Tile tile, int glyph, const char *sign) {
    Rect room = inside(board);
    sketch(board, point_of(board->size, tile), (Point){room.x + room.width - 1, room.y}, glyph,
           sign);
}
