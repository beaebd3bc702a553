#include "engine/magnify.h"

// For each weight of line: the straight pieces, and the characters that reach in each Direction.
static const struct {
    wchar_t upright, level;
    const wchar_t *reaching[FOUR_WAYS];
} strokes[] = {
    {L'│', L'─', {L"│└┘├┤┴┼╰╯╵", L"─┌└├┬┴┼╭╰╶", L"│┌┐├┤┬┼╭╮╷", L"─┐┘┤┬┴┼╮╯╴"}},
    {L'┃', L'━', {L"┃┗┛┣┫┻╋╹", L"━┏┗┣┳┻╋╺", L"┃┏┓┣┫┳╋╻", L"━┓┛┫┳┻╋╸"}},
    {L'║', L'═', {L"║╚╝╠╣╩╬", L"═╔╚╠╦╩╬", L"║╔╗╠╣╦╬", L"═╗╝╣╦╩╬"}},
};

static bool is_shade(const Cell *cell) {
    return cell->unicode > '~' && wcschr(L"█▓▒░≈", cell->unicode);
}

// Draws the line that leaves `from` in a direction, if there is one.
static void extend_line(const Cell *from, Direction direction, Cell *into) {
    for (int weight = 0; from && from->unicode > '~' && weight < COUNT_OF(strokes); weight++) {
        if (!wcschr(strokes[weight].reaching[direction], from->unicode))
            continue;
        bool upright = direction == NORTH || direction == SOUTH;
        *into = *from;
        into->unicode = upright ? strokes[weight].upright : strokes[weight].level;
        if (from->unicode != into->unicode)
            into->ascii = upright ? '|' : '-';
    }
}

// What surrounds a character in its half of the tile.
static Cell backdrop(const Cell *cell, const Cell *twin, bool upper) {
    if (is_shade(cell))
        return *cell;
    if (cell->unicode == (upper ? L'▀' : L'▄'))
        return (Cell){L'█', .ascii = cell->ascii, .style = cell->style, .glyph = cell->glyph};
    if (is_shade(twin) && twin->glyph && twin->glyph->depth < DEPTH_WALL)
        return *twin;
    return cell_of(' ', cell->style & STYLE_REVERSE ? cell->style & ~STYLE_UNDERLINE : INK_PLAIN);
}

static void magnify_half(const Canvas *drawing, Point at, Canvas *canvas, Point corner) {
    bool is_left = at.x % 2 == 0;
    const Cell *cell = canvas_cell(drawing, at), *twin = is_left ? cell + 1 : cell - 1;
    if (cell->prose)
        return;
    Point inner = {corner.x + 2 * at.x + is_left, corner.y + 2 * at.y + 1};
    Direction outwards = is_left ? WEST : EAST;
    Cell *centre = canvas_cell(canvas, inner),
         *side = canvas_cell(canvas, point_step(inner, outwards));
    Cell *above = centre - canvas->size.width, *above_side = side - canvas->size.width;

    *above = *above_side = backdrop(cell, twin, true);
    *centre = *side = backdrop(cell, twin, false);
    if (cell->unicode != ' ' && cell->unicode != L'▀' && cell->unicode != L'▄')
        *centre = *cell;
    extend_line(canvas_cell(drawing, point_step(at, NORTH)), SOUTH, above);
    extend_line(cell, NORTH, above);
    if (cell->unicode != ' ')
        extend_line(canvas_cell(drawing, point_step(at, outwards)), direction_opposite(outwards),
                    side);
    extend_line(cell, outwards, side);
}

// Words would be torn apart, so they are copied as they are, in the middle of their doubled room.
static void copy_prose(const Canvas *drawing, int y, Canvas *canvas, Point corner) {
    const Cell *row = canvas_cell(drawing, (Point){0, y});
    for (int start = 0, end = 0; start < drawing->size.width; start = ++end) {
        while (end < drawing->size.width && row[end].prose)
            end++;
        Point at = {corner.x + 2 * start + (end - start) / 2, corner.y + 2 * y + 1};
        for (int x = start; x < end; x++, at.x++)
            canvas_put(canvas, at, row[x]);
    }
}

void magnify(const Canvas *drawing, Canvas *canvas, Point corner) {
    for (int y = 0; y < drawing->size.height; y++) {
        for (int x = 0; x < drawing->size.width; x++)
            magnify_half(drawing, (Point){x, y}, canvas, corner);
        copy_prose(drawing, y, canvas, corner);
    }
}
