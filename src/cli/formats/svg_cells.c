#include "cli/formats/svg_cells.h"

#include <string.h>

#include "cli/formats/shapes.h"

enum {
    UNPAINTED = -1,
    BASELINE = 16,
    LONGEST_RUN = 24, // in a viewer that ignores textLength, a font's error adds up no further
};

// A cell, with its colours as 0xRRGGBB.
typedef struct {
    int ink, paper;
    int halves[2]; // the ground above and below its middle, with any block; or UNPAINTED
    bool is_text, is_shape, bold, underline;
} Spot;

typedef struct {
    const Canvas *canvas;
    Spot *spots;
    FILE *out;
} Sheet;

static int blend(int ink, int paper, int quarters) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= ((ink >> shift & 255) * quarters + (paper >> shift & 255) * (4 - quarters)) / 4
                 << shift;
    return mixed;
}

static Spot spot_of(const Frame *frame, const Cell *cell) {
    static const wchar_t blocks[] = L" ░▒▓█▀▄";
    static const int quarters[][2] = {{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {4, 0}, {0, 4}};
    Shade shade = frame_shade(frame, cell->style);
    int ink = colour_rgb((Colour)(shade.ink == THEME_DEFAULT_COLOUR ? INK_PLAIN : shade.ink));
    int paper =
        colour_rgb((Colour)(shade.paper == THEME_DEFAULT_COLOUR ? PAPER_SCREEN : shade.paper));
    ink = shade.dim ? blend(ink, paper, 2) : ink;
    Spot spot = {shade.reverse ? paper : ink, shade.reverse ? ink : paper, .bold = shade.bold,
                 .underline = shade.underline};
    const wchar_t *block = cell->character ? wcschr(blocks, cell->character) : blocks;
    for (int half = 0; half < 2; half++) {
        int ground = blend(spot.ink, spot.paper, block ? quarters[block - blocks][half] : 0);
        spot.halves[half] =
            !frame->before && ground == colour_rgb(PAPER_SCREEN) ? UNPAINTED : ground;
    }
    spot.is_shape = !block && shape_of(cell->character, &(Shape){0});
    spot.is_text = !block && !spot.is_shape;
    return spot;
}

// A symbol from a font may spill over its cell, so its neighbours are painted when it goes.
static bool needs_paint(const Frame *frame, Point at) {
    for (int side = -1; side <= 1 && frame->before; side += 2) {
        Point beside = {at.x + side, at.y};
        const Cell *old = canvas_cell(frame->before, beside);
        if (old && old->character > '~' && frame_changes(frame, beside) &&
            spot_of(frame, old).is_text)
            return true;
    }
    return frame_changes(frame, at);
}

// The halves are squares, in a grid twice as tall as the screen's.
static int *half_at(const Sheet *sheet, Point half) {
    return &sheet->spots[tile_of(sheet->canvas->size, (Point){half.x, half.y / 2})]
                .halves[half.y % 2];
}

// One path for every run of this colour from here on. What is painted is struck off.
static void paint_ground(const Sheet *sheet, Point first) {
    Size size = sheet->canvas->size;
    int colour = *half_at(sheet, first);
    Point pen = {0, 0};
    fprintf(sheet->out, "<path stroke=\"#%06x\" d=\"", (unsigned)colour);
    for (Point at = first; at.y < 2 * size.height; at = (Point){0, at.y + 1}) {
        for (; at.x < size.width; at.x++) {
            Point start = at;
            for (; at.x < size.width && *half_at(sheet, at) == colour; at.x++)
                *half_at(sheet, at) = UNPAINTED;
            if (at.x == start.x)
                continue;
            fprintf(sheet->out, "m%d %dh%d", start.x - pen.x, start.y - pen.y, at.x - start.x);
            pen = at;
        }
    }
    fputs("\"/>", sheet->out);
}

static void write_grounds(const Sheet *sheet) {
    Size size = sheet->canvas->size;
    fprintf(sheet->out, "<g transform=\"matrix(%d 0 0 %d 0 %d)\" shape-rendering=\"crispEdges\">",
            CELL_WIDTH, CELL_HEIGHT / 2, CELL_HEIGHT / 4);
    for (Point at = {0, 0}; at.y < 2 * size.height; at.y++)
        for (at.x = 0; at.x < size.width; at.x++)
            if (*half_at(sheet, at) != UNPAINTED)
                paint_ground(sheet, at);
    fputs("</g>\n", sheet->out);
}

// What a brush adds to one cell.
typedef struct {
    Brush brush;
    int colour;
    Tile tile;
    const char *path;
} Stroke;

typedef struct {
    Stroke *items;
    int count;
    Arena arena;
} Strokes;

static void add_stroke(Strokes *strokes, Stroke stroke) {
    stroke.path = arena_copy_text(&strokes->arena, stroke.path);
    strokes->items = arena_grow(&strokes->arena, strokes->items, strokes->count, sizeof stroke);
    strokes->items[strokes->count++] = stroke;
}

static void gather_strokes(const Sheet *sheet, Strokes *strokes) {
    for (Tile tile = 0; tile < size_area(sheet->canvas->size); tile++) {
        const Spot *spot = &sheet->spots[tile];
        Shape shape;
        if (spot->underline)
            add_stroke(strokes, (Stroke){BRUSH_BLOCK, spot->ink, tile, "m-5 8h10v1h-10z"});
        if (!spot->is_shape || !shape_of(sheet->canvas->cells[tile].character, &shape))
            continue;
        for (Brush brush = 0; brush < BRUSH_COUNT; brush++)
            if (shape.paths[brush][0])
                add_stroke(strokes, (Stroke){brush, brush == BRUSH_GAP ? spot->paper : spot->ink,
                                             tile, shape.paths[brush]});
    }
}

static int compare_paints(const Stroke *a, const Stroke *b) {
    return a->brush != b->brush ? (int)a->brush - (int)b->brush : a->colour - b->colour;
}

static int compare_strokes(const void *first, const void *second) {
    const Stroke *a = first, *b = second;
    return compare_paints(a, b) ? compare_paints(a, b)
           : a->tile != b->tile ? a->tile - b->tile
                                : strcmp(a->path, b->path);
}

// One path for each brush and colour.
static void write_shapes(const Sheet *sheet) {
    Strokes strokes = {0};
    gather_strokes(sheet, &strokes);
    if (strokes.count > 0)
        qsort(strokes.items, (size_t)strokes.count, sizeof(Stroke), compare_strokes);
    for (int index = 0; index < strokes.count; index++) {
        const Stroke *stroke = &strokes.items[index];
        Point at = point_of(sheet->canvas->size, stroke->tile);
        if (index == 0 || compare_paints(stroke - 1, stroke))
            fprintf(sheet->out, "<path %s=\"#%06x\" d=\"", shape_brush_attributes(stroke->brush),
                    (unsigned)stroke->colour);
        fprintf(sheet->out, "M%d %d%s", at.x * CELL_WIDTH + CELL_WIDTH / 2,
                at.y * CELL_HEIGHT + CELL_HEIGHT / 2, stroke->path);
        if (index + 1 == strokes.count || compare_paints(stroke, stroke + 1))
            fputs("\"/>\n", sheet->out);
    }
    arena_free(&strokes.arena);
}

static bool shares_pen(const Spot *spot, const Spot *pen) {
    return spot->is_text && spot->ink == pen->ink && spot->bold == pen->bold;
}

static bool is_plain(const Cell *cell) {
    return cell->character <= '~' && !cell->accent;
}

// ASCII words of one pen, with single spaces between, are set together. Anything else stands alone,
// since it may come from a font of another width.
static int measure_run(const Sheet *sheet, Tile first) {
    const Cell *cells = &sheet->canvas->cells[first];
    const Spot *spots = &sheet->spots[first];
    int room = sheet->canvas->size.width - first % sheet->canvas->size.width, length = 1;
    for (int next = 1; next < room && is_plain(cells); next++) {
        if (shares_pen(&spots[next], spots) && is_plain(&cells[next]))
            length = next + 1;
        else if (cells[next].character != ' ' || next > length || next >= LONGEST_RUN)
            break;
    }
    return length;
}

static void write_character(wchar_t character, FILE *out) {
    if (character > '~' || wcschr(L"<>&", character))
        fprintf(out, "&#%d;", (int)character);
    else
        fputc((int)character, out);
}

// What is written is struck off.
static void write_run(const Sheet *sheet, Tile first) {
    Point at = point_of(sheet->canvas->size, first);
    int length = measure_run(sheet, first);
    fprintf(sheet->out, "<text x=\"%d\" y=\"%d\"", at.x * CELL_WIDTH,
            at.y * CELL_HEIGHT + BASELINE);
    if (length > 1)
        fprintf(sheet->out, " textLength=\"%d\"", length * CELL_WIDTH);
    fputc('>', sheet->out);
    for (Tile tile = first; tile < first + length; tile++) {
        const Cell *cell = &sheet->canvas->cells[tile];
        write_character(cell->character, sheet->out);
        if (cell->accent)
            write_character(cell->accent, sheet->out);
        sheet->spots[tile].is_text = false;
    }
    fputs("</text>", sheet->out);
}

// One group for each colour and weight.
static void write_text(const Sheet *sheet) {
    int area = size_area(sheet->canvas->size);
    for (Tile first = 0; first < area; first++) {
        Spot pen = sheet->spots[first];
        if (!pen.is_text)
            continue;
        fprintf(sheet->out, "<g fill=\"#%06x\"%s>", (unsigned)pen.ink,
                pen.bold ? " font-weight=\"bold\"" : "");
        for (Tile tile = first; tile < area; tile++)
            if (shares_pen(&sheet->spots[tile], &pen))
                write_run(sheet, tile);
        fputs("</g>\n", sheet->out);
    }
}

void svg_cells_write(const Frame *frame, FILE *out) {
    Arena arena = {0};
    Size size = frame->canvas->size;
    Sheet sheet = {frame->canvas, ARENA_ARRAY(&arena, Spot, size_area(size)), out};
    for (Tile tile = 0; tile < size_area(size); tile++)
        sheet.spots[tile] = needs_paint(frame, point_of(size, tile))
                                ? spot_of(frame, &frame->canvas->cells[tile])
                                : (Spot){.halves = {UNPAINTED, UNPAINTED}};
    write_grounds(&sheet);
    write_shapes(&sheet);
    write_text(&sheet);
    arena_free(&arena);
}
