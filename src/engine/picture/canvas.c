#include "engine/picture/canvas.h"

void canvas_reset(Canvas *canvas, Size size) {
    if (!canvas->cells || size_area(size) != size_area(canvas->size)) {
        arena_free(&canvas->arena);
        canvas->patches = NULL;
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

bool canvas_is_blank(const Canvas *canvas, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = canvas_cell(canvas, (Point){x, y});
            if (cell && (cell->character != ' ' || cell->style != INK_PLAIN))
                return false;
        }
    }
    return true;
}

static void overwrite(Canvas *canvas, Point at, Cell cell) {
    Cell *target = canvas_cell(canvas, at);
    if (!target)
        return;
    if (!target->character && cell.character && at.x > 0)
        target[-1] = cell_of(' ', target[-1].style);
    if (at.x + 1 < canvas->size.width && !target[1].character)
        target[1].character = ' ';
    *target = cell;
}

void canvas_put(Canvas *canvas, Point at, Cell cell) {
    const Cell *under = canvas_cell(canvas, at);
    if (under && !style_paper(cell.style))
        cell.style |= under->style & PAPER_MASK;
    wchar_t wanted = cell.character;
    cell.character = medium_character(canvas->medium, wanted, 0);
    overwrite(canvas, at, cell);
    if (wanted > '~' && wcwidth(wanted) == 2) {
        cell.character = cell.character == wanted ? 0 : cell.character;
        overwrite(canvas, (Point){at.x + 1, at.y}, cell);
    }
}

void canvas_fill(Canvas *canvas, Rect area, wchar_t character, Style style) {
    Cell cell = cell_of(medium_character(canvas->medium, character, 0), style);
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
    canvas_put(canvas, (Point){area.x, area.y}, cell_of(L'╭', style));
    canvas_put(canvas, (Point){right, area.y}, cell_of(L'╮', style));
    canvas_put(canvas, (Point){area.x, bottom}, cell_of(L'╰', style));
    canvas_put(canvas, (Point){right, bottom}, cell_of(L'╯', style));
}

void canvas_box(Canvas *canvas, Rect area, Style style) {
    canvas_fill(canvas, area, ' ', style & PAPER_MASK);
    canvas_outline(canvas, area, style);
}

void canvas_print(const Canvas *canvas, FILE *out) {
    for (int y = 0; y < canvas->size.height; y++) {
        const Cell *row = &canvas->cells[y * canvas->size.width];
        int length = canvas->size.width;
        while (length > 0 && row[length - 1].character == ' ')
            length--;
        for (int x = 0; x < length; x++)
            fprintf(out, "%ls", (const wchar_t[]){row[x].character, row[x].accent, 0});
        fputc('\n', out);
    }
}
