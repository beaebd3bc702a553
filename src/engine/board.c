#include "engine/board.h"

#include <stdarg.h>

enum { UPPER_HALF = 1, LOWER_HALF = 2 };

static bool is_zoomed_out(const Board *board) {
    return board->scale.cells.width == 1;
}

// Zoomed out, a half cell stands for a square of this many tiles a side.
static int tiles_a_half_cell(const Board *board) {
    return board->scale.tiles.width;
}

Point board_first(const Board *board) {
    return (Point){board->visible.x, board->visible.y};
}

Point board_next(const Board *board, Point at) {
    Rect visible = board->visible;
    if (at.x + 1 < visible.x + visible.width)
        return (Point){at.x + 1, at.y};
    return (Point){visible.x, at.y + 1};
}

bool board_shows(const Board *board, Point at) {
    return rect_contains(board->visible, at);
}

Point board_cell_of(const Board *board, Point at) {
    Scale scale = board->scale;
    Point cell = {(at.x - board->visible.x) * scale.cells.width,
                  (at.y - board->visible.y) * scale.cells.height};
    if (scale.tiles.height > 1)
        cell = (Point){cell.x / scale.tiles.width, cell.y / scale.tiles.height};
    return point_add(board->origin, cell);
}

bool board_tile_at(const Board *board, Point cell, Point *at) {
    Scale scale = board->scale;
    Point offset = point_subtract(cell, board->origin);
    if (offset.x < 0 || offset.y < 0 || board->visible.width == 0)
        return false;
    *at = (Point){board->visible.x + offset.x / scale.cells.width * scale.tiles.width,
                  board->visible.y + offset.y / scale.cells.height * scale.tiles.height};
    return board_shows(board, *at);
}

static Cell *cell_on_board(const Board *board, Point at) {
    return rect_contains(board->area, at) ? canvas_cell(board->canvas, at) : NULL;
}

static bool is_covered(const Cell *cell, const Glyph *glyph) {
    return cell->glyph && cell->glyph->depth > glyph->depth;
}

static bool is_see_through(Cell cell) {
    return cell.unicode == ' ' && cell.ascii == ' ' && !(cell.style & STYLE_REVERSE);
}

// Each rendering has its own depth, as a glyph may be see-through in one and not in the other.
static void write_cell(Cell *cell, Cell look, const Glyph *glyph) {
    bool opaque = look.style & STYLE_REVERSE;
    Cell below = *cell;
    if ((look.unicode != ' ' || opaque) && !is_covered(cell, glyph)) {
        *cell = look;
        cell->glyph = glyph;
    }
    bool shows_in_ascii = (look.ascii != ' ' || opaque) && below.ascii_depth <= glyph->depth;
    if (shows_in_ascii && !cell->glyph)
        cell->style = look.style & INK_MASK;
    cell->ascii = (char)(shows_in_ascii ? look.ascii : below.ascii);
    cell->ascii_depth = shows_in_ascii ? (uint8_t)glyph->depth : below.ascii_depth;
}

static void write_cells(Board *board, Point start, const Glyph *glyph, const Cell *cells,
                        int count) {
    for (int index = 0; index < count; index++) {
        Cell *cell = cell_on_board(board, (Point){start.x + index, start.y});
        if (cell)
            write_cell(cell, cells[index], glyph);
    }
}

static void put_half_block(Board *board, Point at, const Glyph *glyph, Cell look) {
    static const wchar_t blocks[] = L" ▀▄█";
    Cell *cell = cell_on_board(board, board_cell_of(board, at));
    if (!cell || (is_covered(cell, glyph) && !cell->halves))
        return;
    bool lower = (at.y - board->visible.y) / tiles_a_half_cell(board) % 2;
    int halves = cell->halves | (lower ? LOWER_HALF : UPPER_HALF);
    if (is_covered(cell,
                   glyph)) { // a cell has one ink, so the deeper glyph lends its own to both halves
        glyph = cell->glyph;
        look = *cell;
    }
    *cell = (Cell){blocks[halves], .style = look.style & INK_MASK,       .halves = (uint8_t)halves,
                   .glyph = glyph, .ascii_depth = (uint8_t)glyph->depth, .ascii = " \",#"[halves]};
    if (halves == (UPPER_HALF | LOWER_HALF) && glyph->depth <= DEPTH_WALL)
        cell->ascii = look.ascii;
}

// Terrain and fields are sampled, or any wall among the tiles of a cell would fill it.
static bool is_left_out(const Board *board, Point at, const Glyph *glyph) {
    int side = tiles_a_half_cell(board);
    if (side == 1 || glyph->depth > DEPTH_WALL)
        return false;
    return (at.x - board->visible.x) % side != 0 || (at.y - board->visible.y) % side != 0;
}

static void put_cells(Board *board, Point at, const Glyph *glyph, const Cell *cells, int count) {
    Point corner = board_cell_of(board, at);
    if (!is_zoomed_out(board)) {
        Size room = board->scale.cells;
        Point centred = {corner.x + max_int(0, room.width - max_int(2, count) + 1) / 2,
                         corner.y + room.height / 2};
        write_cells(board, centred, glyph, cells, count);
        return;
    }
    const Cell *first = count > 1 && is_see_through(cells[0]) ? &cells[1] : &cells[0];
    if (glyph->solid && board->scale.tiles.height > 1)
        put_half_block(board, at, glyph, *first);
    else
        write_cells(board, corner, glyph, first, 1);
}

static bool is_worth_drawing(const Board *board, Point at, const Glyph *glyph) {
    return board_shows(board, at) && !is_left_out(board, at, glyph);
}

void board_put_as(Board *board, Point at, const Glyph *glyph, Style style, const wchar_t *unicode,
                  const char *ascii) {
    if (!is_worth_drawing(board, at, glyph))
        return;
    Cell cells[2];
    int count = 0;
    for (; count < 2 && unicode[count] && ascii[count]; count++)
        cells[count] = (Cell){unicode[count], .ascii = ascii[count], .style = (uint8_t)style};
    if (count > 0)
        put_cells(board, at, glyph, cells, count);
}

void board_put_styled(Board *board, Point at, const Glyph *glyph, Style style) {
    board_put_as(board, at, glyph, style, glyph->unicode, glyph->ascii);
}

void board_put(Board *board, Point at, const Glyph *glyph) {
    board_put_styled(board, at, glyph, glyph->style);
}

enum { MAX_LABEL = 64 };

static int cells_of_text(const char *text, Style style, Cell *cells) {
    int count = 0;
    while (*text && count < MAX_LABEL)
        cells[count++] = cell_of(text_next(&text), style);
    return count;
}

void board_label(Board *board, Point at, const Glyph *glyph, Style style, const char *format, ...) {
    if (!is_worth_drawing(board, at, glyph))
        return;
    char text[4 * MAX_LABEL];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Cell cells[MAX_LABEL];
    int count = cells_of_text(text, style, cells);
    if (count > 0)
        put_cells(board, at, glyph, cells, count);
}

void board_sketch(Board *board, Point at, Point offset, const Glyph *glyph, Style style,
                  const char *text) {
    if (!board_shows(board, at) || is_zoomed_out(board))
        return;
    Cell cells[MAX_LABEL];
    int count = cells_of_text(text, style, cells);
    Point start = point_add(board_cell_of(board, at), offset);
    write_cells(board, start, glyph, cells, count);
    for (int index = 0; index < count; index++) {
        Cell *cell = cell_on_board(board, (Point){start.x + index, start.y});
        if (cell && (cell->glyph == glyph || cell->unicode == ' '))
            cell->prose = true;
    }
}

void board_highlight(Board *board, Point at, Style attributes) {
    if (!board_shows(board, at))
        return;
    Point corner = board_cell_of(board, at);
    for (int y = 0; y < board->scale.cells.height; y++) {
        for (int x = 0; x < board->scale.cells.width; x++) {
            Point spot = {corner.x + x, corner.y + y};
            Cell *cell = cell_on_board(board, spot);
            if (cell)
                cell->style |= (uint8_t)attributes;
        }
    }
}

void board_mark_cursor(Board *board, Point at) {
    Size cells = board->scale.cells;
    if (!board_shows(board, at))
        return;
    // A large tile has room for brackets, which leave what is on it as it is.
    Point corner = board_cell_of(board, at);
    bool large = cells.width > 2;
    int first_column = cells.height > 1; // column 0 of a tall tile is left for a grid line
    for (int side = 0; side < min_int(2, cells.width); side++) {
        Point spot = {corner.x + (side ? cells.width - 1 : first_column),
                      corner.y + cells.height / 2};
        Cell *cell = cell_on_board(board, spot);
        if (!cell)
            continue;
        bool plain = !cell->glyph || cell->glyph->depth <= DEPTH_WALL;
        if (large || plain)
            *cell = cell_of(cells.width == 1 ? L'+' : L"[]"[side], INK_PLAIN | STYLE_BOLD);
        if (!large)
            cell->style ^= STYLE_REVERSE;
    }
}
