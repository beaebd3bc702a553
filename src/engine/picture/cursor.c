#include "engine/picture/cursor.h"

#include "engine/picture/camera.h"

static const Glyph cursor_glyph = {L"()",      "()",     INK_PLAIN | STYLE_BOLD,
                                   DEPTH_NEXT, "cursor", .obvious = true};

// Brackets, which on a large tile leave what is there as it is. A small tile with something on it
// is reversed instead, once the board is finished.
static bool draw_cursor(Board *board, Point at, bool has_axes) {
    if (!board_shows(board, at))
        return true;
    Size cells = board_tile_cells(board);
    Point corner = board_cell_of(board, at), middle = board_middle_of(board, at);
    const Glyph *under = board_glyph_in(board, middle);
    if (cells.width <= 2 && under && under->depth > DEPTH_WALL)
        return false;
    Style style = cursor_glyph.style | (cells.width <= 2 ? STYLE_REVERSE : 0);
    int inset = has_axes && cells.height > 1; // clear of a grid line
    board_write(board, (Point){corner.x + cells.width - 1 - inset, middle.y}, ')', &cursor_glyph,
                style);
    board_write(board, (Point){corner.x, middle.y}, cells.width == 1 ? '+' : '(', &cursor_glyph,
                style);
    return true;
}

static void reverse_tile(const Board *board, Point at) {
    for (int column = 0; column < board->scale.pixels.width; column++) {
        Cell *cell =
            canvas_cell(board->canvas, point_add(board_cell_of(board, at), (Point){column, 0}));
        if (cell && (!cell->glyph || cell->glyph->depth != DEPTH_NEXT))
            cell->style = cell->style & STYLE_REVERSE ? STYLE_BOLD | STYLE_REVERSE | STYLE_UNDERLINE
                                                      : STYLE_BOLD | STYLE_REVERSE;
    }
}

// Arrows at the edges beyond which the board goes on.
static void mark_scrolling(const Board *board) {
    Rect visible = board->visible;
    Size extent = camera_extent((Size){visible.width, visible.height}, board->scale);
    const struct {
        bool goes_on;
        Point offset;
        wchar_t arrow;
    } edges[] = {
        {visible.y > 0, {extent.width / 2, 0}, L'▲'},
        {visible.x > 0, {0, extent.height / 2}, L'◄'},
        {visible.x + visible.width < board->size.width,
         {extent.width - 1, extent.height / 2},
         L'►'},
        {visible.y + visible.height < board->size.height,
         {extent.width / 2, extent.height - 1},
         L'▼'},
    };
    for (int index = 0; index < COUNT_OF(edges) && size_area(extent) > 0; index++) {
        Point at = point_add(board->origin, edges[index].offset);
        const Cell *cell = canvas_cell(board->canvas, at);
        if (edges[index].goes_on && cell && (!cell->glyph || cell->glyph->depth < DEPTH_THING))
            canvas_put(board->canvas, at,
                       (Cell){edges[index].arrow, .style = INK_DIM | STYLE_REVERSE, .key = 'z'});
    }
}

void cursor_finish_board(Board *board, const Point *cursor, bool has_axes) {
    bool needs_reversing = cursor && !draw_cursor(board, *cursor, has_axes);
    board_finish(board);
    if (needs_reversing)
        reverse_tile(board, *cursor);
    mark_scrolling(board);
}
