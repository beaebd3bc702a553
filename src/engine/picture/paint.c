#include "engine/picture/paint.h"

#include "ai/smoothing.h"

const char *paint_arrow_text(Direction direction) {
    // Diagonal arrows are emoji in some terminals and missing from many fonts, so corners point.
    static const char *const arrows[] = {"↑", "→", "↓", "←", "┐", "┘", "└", "┌"};
    return direction == NO_DIRECTION ? "·" : arrows[direction];
}

void paint_arrow(Board *board, Point at, Direction direction, const Glyph *glyph) {
    static const wchar_t *const arrows[] = {L"↑ ", L"→ ", L"↓ ", L"← ", L"┐ ", L"┘ ", L"└ ", L"┌ "};
    // A slash alone cannot say which way it points, so in ASCII a mark shows the leading end.
    static const char *const ascii[] = {"^ ", "> ", "v ", "< ", "/'", "\\.", "/,", "\\'"};
    if (direction != NO_DIRECTION)
        board_put_as(board, at, glyph, glyph->style, arrows[direction], ascii[direction]);
}

void paint_side_arrow(Board *board, Point at, Direction direction, const Glyph *glyph,
                      Style style) {
    static const wchar_t *const arrows[] = {L" ↑", L" →", L" ↓", L" ←", L" ┐", L" ┘", L" └", L" ┌"};
    static const char *const ascii[] = {" ^", " >", " v", " <", " /", " \\", " ,", " `"};
    if (direction != NO_DIRECTION)
        board_put_as(board, at, glyph, style, arrows[direction], ascii[direction]);
}

void paint_line(Board *board, Point from, Point to, const Grid *grid, const Glyph *glyph,
                Style style) {
    for (int step = 1; step <= point_chebyshev(from, to); step++) {
        Point at = smoothing_follow(from, to, step);
        if (!grid || grid_is_open(grid, at))
            board_put_styled(board, at, glyph, style);
    }
}

static void paint_digit(Board *board, Point at, int digit, const Glyph *glyph, Style style) {
    board_put_as(board, at, glyph, style, (const wchar_t[]){L'0' + digit, L' ', 0},
                 (const char[]){(char)('0' + digit), ' ', 0});
}

void paint_tint(Board *board, Point at, const Glyph *glyph, Colour colour) {
    Size tile = board->scale.pixels;
    board_paint(board, at, (Rect){0, 0, tile.width, tile.height}, glyph, colour);
}

void paint_distance(Board *board, Point at, int distance, const Glyph *glyph) {
    if (distance >= 0 && board_is_painted(board))
        paint_tint(board, at, glyph, distance / 5 % 2 ? PAPER_BAR : style_shade(glyph->style, 0));
    else if (distance >= 0)
        paint_digit(board, at, distance % 10, glyph, distance / 10 % 2 ? INK_FAINT : glyph->style);
}

void paint_heat(Board *board, Point at, int64_t value, int64_t most, const Glyph *glyph) {
    if (value <= 0 || most <= 0)
        return;
    int digit = value >= most ? 9 : 1 + (int)(value * 9 / most);
    Style style = digit >= 7 ? glyph->style | STYLE_BOLD : glyph->style;
    if (board_is_painted(board))
        paint_tint(board, at, glyph,
                   digit == 1 ? PAPER_BAR : style_shade(glyph->style, (digit - 2) / 3));
    else
        paint_digit(board, at, digit, glyph, digit <= 1 ? INK_DIM : style);
}

void paint_heading(Pen *pen, const char *format, ...) {
    enum { LEAST_LINES_FOR_AIR = 4 };
    char text[200];
    PRINT_ARGUMENTS(text, format);
    pen->at.y += pen->at.y > 0 && pen_lines_left(pen) >= LEAST_LINES_FOR_AIR;
    pen_wrap(pen, INK_PLAIN | STYLE_BOLD, "%s\n", text);
}

static int64_t columns_for(int64_t value, int64_t most, int width) {
    return most > 0 && value > 0 ? (value * width + most - 1) / most : 0;
}

void paint_gauge(Pen *pen, int64_t value, int64_t mark, int64_t most, int width, Style style) {
    bool is_painted = canvas_is_painted(pen->canvas);
    for (int column = 1; column <= width; column++) {
        if (column == columns_for(mark, most, width))
            pen_print(pen, value >= mark ? style : INK_PLAIN, "%s", is_painted ? "╋" : "│");
        else if (column <= columns_for(value, most, width))
            pen_print(pen, style, "%s", is_painted ? "━" : "■");
        else
            pen_print(pen, is_painted ? GREY(6) : INK_FAINT, "%s", is_painted ? "━" : "·");
    }
}

void paint_bar(Pen *pen, int64_t value, int64_t most, int width, Style style) {
    paint_gauge(pen, value, 0, most, width, style);
}

void paint_branch(Pen *pen, int depth, uint32_t more, bool chosen) {
    for (int level = 1; level <= depth; level++) {
        bool continues = level < 32 && more >> level & 1;
        if (level < depth) {
            pen_print(pen, INK_FAINT, "%s  ", continues ? "│" : " ");
        } else {
            pen_print(pen, INK_FAINT, "%s", continues ? "├" : "└");
            pen_print(pen, chosen ? INK_PLAIN : INK_FAINT, "%s ", chosen ? "━" : "─");
        }
    }
}

void paint_tool(Pen *pen, int tool, bool chosen, bool usable, const char *format, ...) {
    char label[80];
    PRINT_ARGUMENTS(label, format);

    // With no room to spare, neighbours share the column that holds a bracket.
    pen->at.x -= pen->crowded && pen->at.x > 0;
    pen->key = '1' + tool;
    if (chosen) {
        pen_print(pen, (usable ? INK_GOLD : INK_DIM) | STYLE_BOLD, "[%d %s]", tool + 1, label);
    } else {
        pen->at.x++;
        pen_print(pen, usable ? STYLE_BOLD : INK_FAINT, "%d ", tool + 1);
        pen_print(pen, usable ? INK_PLAIN : INK_FAINT, "%s", label);
        pen->at.x++;
    }
    pen->key = 0;
}
