#include "tictactoe/view/pieces.h"

#include "engine/picture/next.h"
#include "tictactoe/view/tiles.h"

// For large tiles that cannot be painted. Blocks have no good stand-ins in ASCII, where two
// rows cannot make a shape that reads as well as the bare letter.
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
        {3, {"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"}, {"X   X", "  X  ", "X   X"}},
        {2, {"▀▄▄▀", "▄▀▀▄"}},
    },
    {
        {5,
         {"  ▄▄▄▄▄  ", "▄█▀   ▀█▄", "██     ██", "▀█▄   ▄█▀", "  ▀▀▀▀▀  "},
         {"  OOOOO  ", "OO     OO", "OO     OO", "OO     OO", "  OOOOO  "}},
        {3, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}, {" OOO ", "O   O", " OOO "}},
        {2, {"▄▀▀▄", "▀▄▄▀"}},
    },
};

// Whether a mark that is `side` pixels across, an odd number, covers a pixel so far off its middle.
static bool covers(Mark mark, int side, Point off) {
    int x = abs(off.x), y = abs(off.y), stroke = max_int(1, (side + 1) / 5);
    if (mark == MARK_X)
        return abs(x - y) <= stroke / 2 && (stroke == 1 || x + y < side - 1);
    int across_squared = 4 * (x * x + y * y), hole = side - 2 * stroke;
    return across_squared <= side * side && across_squared > hole * hole;
}

// A square comes in too many sizes for a set of sprites, so a mark's is worked out.
static void paint_shape(Board *board, Point at, Mark mark, const Glyph *glyph, Colour colour) {
    Rect face = tiles_face(board);
    int radius = face.width / 2 - (face.width + 1) / 8;
    Point middle = {face.x + face.width / 2, face.y + face.height / 2};
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (covers(mark, 2 * radius + 1, (Point){x, y}))
                board_paint(board, at, (Rect){middle.x + x, middle.y + y, 1, 1}, glyph, colour);
}

static bool has_shapes(const Board *board) {
    return board_is_painted(board) && !tiles_are_small(board);
}

// False if the tile is too small for any.
static bool draw_art(Board *board, Point at, Mark mark, const Glyph *glyph) {
    Rect room = tiles_inside(board);
    for (const Art *art = arts[mark]; art < arts[mark] + COUNT_OF(arts[mark]); art++) {
        const char *const *rows =
            board->canvas->medium == MEDIUM_UNICODE ? art->unicode : art->ascii;
        if (art->height > room.height || !rows[0])
            continue;
        Point corner = {(room.width - text_width(rows[0])) / 2,
                        room.y + (room.height - art->height + 1) / 2};
        for (int row = 0; row < art->height; row++)
            board_sketch(board, at, (Point){corner.x, corner.y + row}, glyph, glyph->style,
                         rows[row]);
        return true;
    }
    return false;
}

static void draw_piece(Board *board, Tile tile, Mark mark) {
    const Glyph *glyph = &tictactoe_glyphs[glyph_of_mark(mark)];
    Point at = point_of(board->size, tile);
    if (!board_shows(board, at))
        return;
    if (has_shapes(board)) {
        paint_shape(board, at, mark, glyph, glyph_ink_of(mark));
    } else if (board_is_painted(board) && board->scale.pixels.height == 1) {
        board_paint(board, at, tiles_face(board), glyph, glyph_ink_of(mark)); // half a cell
    } else if (!draw_art(board, at, mark, glyph)) {
        tiles_tint(board, tile, GLYPH_SQUARE, glyph_ink_of(mark));
        board_write(board, board_middle_of(board, at), mark_letter(mark), glyph,
                    board_is_painted(board) ? GREY(0) | STYLE_BOLD : glyph->style);
    }
}

void pieces_draw(Board *board, const Marks *marks) {
    tiles_draw_board(board, marks);
    for (Tile tile = 0; tile < size_area(marks->size); tile++)
        if (marks->tiles[tile] != MARK_NONE)
            draw_piece(board, tile, marks->tiles[tile]);
}

void pieces_draw_imagined(Board *board, Tile tile, Mark mark) {
    int glyph = mark == MARK_X ? GLYPH_TRIED_X : GLYPH_TRIED_O;
    if (has_shapes(board))
        paint_shape(board, point_of(board->size, tile), mark, &tictactoe_glyphs[glyph],
                    style_shade(glyph_ink_of(mark), 1));
    if (!has_shapes(board) || tiles_inside(board).height > 2)
        tiles_label(board, tile, ROW_MIDDLE, glyph, tictactoe_glyphs[glyph].style, NULL,
                    mark == MARK_X ? "x" : "o");
}

void pieces_draw_next(Scene *scene, Tile tile, Mark mark) {
    if (scene->recorded) // the stage marks what the file says
        return;
    Board *board = &scene->board;
    Point at = point_of(board->size, tile);
    next_mark(scene, at, (char[]){mark_letter(mark), '\0'}, NULL);
    board_paint(board, at, tiles_face(board), &next_glyph, INK_NEXT);
    if (has_shapes(board) && tiles_inside(board).height > 2)
        paint_shape(board, at, mark, &next_glyph, GREY(1));
    else if (board_is_painted(board))
        board_sketch(board, at,
                     point_subtract(board_middle_of(board, at), board_cell_of(board, at)),
                     &next_glyph, STYLE_NEXT, scene->next.sign);
}

void pieces_draw_line(Board *board, const Marks *marks, Run run, int glyph) {
    const Glyph *look = &tictactoe_glyphs[glyph];
    Rect room = tiles_inside(board);
    bool is_painted = board_is_painted(board);
    char sign[] = {look->ascii[0], '\0'};
    for (Point at = run.first; run.length-- > 0; at = point_step(at, run.direction)) {
        Tile tile = tile_of(marks->size, at);
        bool is_chip = is_painted && tiles_are_small(board) && marks->tiles[tile] != MARK_NONE;
        Style ink = is_chip ? GREY(0) | STYLE_BOLD : look->style & ~PAPER_MASK;
        tiles_tint(board, tile, glyph,
                   is_chip ? style_shade(look->style, SHADE_COUNT - 1) : style_paper(look->style));
        if (!has_shapes(board)) {
            int y = board_tile_cells(board).height / 2;
            board_sketch(board, at, (Point){room.width - 1, y}, look, ink, sign);
            if (!tiles_are_small(board))
                board_sketch(board, at, (Point){0, y}, look, ink, sign);
        }
        if (has_shapes(board) && glyph == GLYPH_WON)
            paint_shape(board, at, marks->tiles[tile], &tictactoe_glyphs[GLYPH_X], INK_PLAIN);
        if (has_shapes(board) && room.height > 2)
            board_sketch(board, at, (Point){0, room.y + room.height - 1}, look, ink, sign);
    }
}
