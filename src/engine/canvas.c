#include "engine/canvas.h"

#include <string.h>

static const struct {
    char ascii;
    const wchar_t *stands_for;
} stand_ins[] = {
    {'>', L"→►▸›»≥⇒"},     {'<', L"←◄◂‹«≤⇐"},
    {'^', L"↑▲▴∧⌂"},       {'v', L"↓▼▾∨√✓"},
    {'/', L"↗↙╱⇗⇙"},       {'\\', L"↘↖╲⇘⇖"},
    {'-', L"─╌┄–—−╴╶╺╸"},  {'=', L"━═≡▅▆"},
    {'|', L"│┃║┆╎╹╻╵╷▌▐"}, {'+', L"┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╭╮╰╯┝┡┢┠┕±"},
    {'#', L"█▇▓■"},        {':', L"▒÷"},
    {'.', L"░·∙⋅"},        {'"', L"▀“”"},
    {'_', L"▁▂"},          {',', L"▃▄"},
    {'\'', L"‘’°"},        {'x', L"×✗"},
    {'*', L"•●◆♦☼¤"},      {'o', L"○◦◊◇□"},
    {'~', L"≈…"},          {'a', L"α"},
    {'b', L"β"},           {'u', L"µ"},
    {'8', L"∞"},           {'2', L"²"},
};

static char stand_in(wchar_t character) {
    if (character <= '~')
        return (char)character;
    for (int index = 0; index < COUNT_OF(stand_ins); index++)
        if (wcschr(stand_ins[index].stands_for, character))
            return stand_ins[index].ascii;
    return '?';
}

Cell cell_of(wchar_t character, Style style) {
    return (Cell){.unicode = character, .ascii = stand_in(character), .style = (uint8_t)style};
}

void canvas_reset(Canvas *canvas, Size size) {
    if (!canvas->cells || size_area(size) != size_area(canvas->size)) {
        arena_free(&canvas->arena);
        canvas->cells = ARENA_ARRAY(&canvas->arena, Cell, size_area(size));
    }
    canvas->size = size;
    Cell blank = cell_of(' ', INK_PLAIN);
    for (int index = 0; index < size_area(size); index++)
        canvas->cells[index] = blank;
}

void canvas_free(Canvas *canvas) {
    arena_free(&canvas->arena);
    *canvas = (Canvas){0};
}

Cell *canvas_cell(const Canvas *canvas, Point at) {
    return size_contains(canvas->size, at) ? &canvas->cells[tile_of(canvas->size, at)] : NULL;
}

static void overwrite(Canvas *canvas, Point at, Cell cell) {
    Cell *target = canvas_cell(canvas, at);
    if (!target)
        return;
    if (!target->unicode && cell.unicode && at.x > 0)
        target[-1] = cell_of(' ', INK_PLAIN);
    if (at.x + 1 < canvas->size.width && !target[1].unicode)
        target[1] = cell_of(' ', INK_PLAIN);
    *target = cell;
}

void canvas_put(Canvas *canvas, Point at, Cell cell) {
    overwrite(canvas, at, cell);
    if (cell.unicode > '~' && wcwidth(cell.unicode) == 2) {
        cell.unicode = 0;
        overwrite(canvas, (Point){at.x + 1, at.y}, cell);
    }
}

void canvas_fill(Canvas *canvas, Rect area, wchar_t character, Style style) {
    Cell cell = cell_of(character, style);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            overwrite(canvas, (Point){x, y}, cell);
}

void canvas_outline(Canvas *canvas, Rect area, Style style) {
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, L'─', style);
    canvas_fill(canvas, (Rect){area.x, bottom, area.width, 1}, L'─', style);
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, L'│', style);
    canvas_fill(canvas, (Rect){right, area.y, 1, area.height}, L'│', style);
    overwrite(canvas, (Point){area.x, area.y}, cell_of(L'┌', style));
    overwrite(canvas, (Point){right, area.y}, cell_of(L'┐', style));
    overwrite(canvas, (Point){area.x, bottom}, cell_of(L'└', style));
    overwrite(canvas, (Point){right, bottom}, cell_of(L'┘', style));
}

void canvas_box(Canvas *canvas, Rect area, Style style) {
    canvas_fill(canvas, area, ' ', INK_PLAIN);
    canvas_outline(canvas, area, style);
}

void canvas_print(const Canvas *canvas, bool ascii, FILE *out) {
    for (int y = 0; y < canvas->size.height; y++) {
        const Cell *row = &canvas->cells[y * canvas->size.width];
        int length = canvas->size.width;
        while (length > 0 && (ascii ? row[length - 1].ascii : row[length - 1].unicode) == ' ')
            length--;
        for (int x = 0; x < length; x++) {
            if (ascii)
                fputc(row[x].ascii, out);
            else
                fprintf(out, "%ls", (const wchar_t[]){row[x].unicode, row[x].accent, 0});
        }
        fputc('\n', out);
    }
}
