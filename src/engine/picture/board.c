#include "engine/picture/board.h"

#include <string.h>

#include "engine/picture/patch.h"

void board_begin(Board *board) {
    Canvas *canvas = board->canvas;
    Rect *area = &board->area;
    area->width = clamp_int(area->width, 0, canvas->size.width);
    area->height = clamp_int(area->height, 0, canvas->size.height);
    if (!canvas->patches)
        canvas->patches = ARENA_ARRAY(&canvas->arena, Patch, size_area(canvas->size));
    board->patches =
        memset(canvas->patches, 0, sizeof(Patch) * (size_t)area->width * (size_t)area->height);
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

// Pixels are counted across the whole canvas, two to a row.
static Point pixel_of(const Board *board, Point at) {
    Scale scale = board->scale;
    Point pixel = {(at.x - board->visible.x) * scale.pixels.width,
                   (at.y - board->visible.y) * scale.pixels.height};
    if (scale.step > 1)
        pixel = (Point){pixel.x / scale.step, pixel.y / scale.step};
    return (Point){board->origin.x + pixel.x, 2 * board->origin.y + pixel.y};
}

Point board_cell_of(const Board *board, Point at) {
    Point pixel = pixel_of(board, at);
    return (Point){pixel.x, (pixel.y + (board->scale.pixels.height > 1)) >> 1};
}

Point board_middle_of(const Board *board, Point at) {
    Point pixel = pixel_of(board, at);
    Size tile = board->scale.pixels;
    return (Point){pixel.x + (tile.width - 1) / 2, (pixel.y + tile.height / 2) >> 1};
}

static bool tile_at_pixel(const Board *board, Point pixel, Point *at) {
    Scale scale = board->scale;
    Point offset = {pixel.x - board->origin.x, pixel.y - 2 * board->origin.y};
    if (offset.x < 0 || offset.y < 0 || board->visible.width == 0)
        return false;
    *at = (Point){board->visible.x + offset.x / scale.pixels.width * scale.step,
                  board->visible.y + offset.y / scale.pixels.height * scale.step};
    return board_shows(board, *at);
}

bool board_tile_at(const Board *board, Point cell, Point *at) {
    return tile_at_pixel(board, (Point){cell.x, 2 * cell.y}, at);
}

static Patch *patch_at(const Board *board, Point cell) {
    Rect area = board->area;
    if (!rect_contains(area, cell))
        return NULL;
    return &board->patches[(cell.y - area.y) * area.width + cell.x - area.x];
}

void board_write(Board *board, Point cell, wchar_t character, const Glyph *glyph, Style style) {
    Patch *patch = patch_at(board, cell);
    if (patch)
        patch_write(patch, character, glyph, style);
}

void board_stroke(Board *board, Point cell, Direction side, const Glyph *glyph, Style style) {
    Patch *patch = patch_at(board, cell);
    Point at;
    if (patch && board_tile_at(board, cell, &at))
        patch_stroke(patch, side, glyph, style);
}

const Glyph *board_glyph_in(const Board *board, Point cell) {
    const Patch *patch = patch_at(board, cell);
    return patch ? patch_glyph(patch) : NULL;
}

static void paint_pixel(Board *board, Point pixel, const Glyph *glyph, Colour colour) {
    Patch *patch = patch_at(board, (Point){pixel.x, pixel.y >> 1});
    if (patch)
        patch_paint(patch, pixel.y & 1, glyph, colour);
}

// Zoomed far out, terrain and fields are sampled, or any wall among its tiles would fill a pixel.
static bool is_worth_drawing(const Board *board, Point at, const Glyph *glyph) {
    int step = board->scale.step;
    bool is_sample =
        step == 1 || glyph->depth > DEPTH_WALL ||
        ((at.x - board->visible.x) % step == 0 && (at.y - board->visible.y) % step == 0);
    return board_shows(board, at) && is_sample;
}

static void fill_pixels(Board *board, Point at, Rect pixels, const Glyph *glyph, Colour colour) {
    Point corner = pixel_of(board, at);
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            paint_pixel(board, (Point){corner.x + x, corner.y + y}, glyph, colour);
}

void board_paint(Board *board, Point at, Rect pixels, const Glyph *glyph, Colour colour) {
    if (board_is_painted(board) && is_worth_drawing(board, at, glyph))
        fill_pixels(board, at, pixels, glyph, colour_painted(colour));
}

bool board_put_sprite(Board *board, Point at, const Tag *tag, Direction facing, int frame,
                      Point shift) {
    Size tile = board->scale.pixels;
    const Sprite *sprite = tag->glyph->sprite;
    Artwork artwork;
    if (!sprite || !board_is_painted(board) || !sprite_choose(sprite, tile, &artwork))
        return false;
    if (!is_worth_drawing(board, at, tag->glyph))
        return true;
    bool repeats = sprite->manner == SPRITE_REPEATS;
    Size size = repeats
                    ? tile
                    : (Size){artwork.size.width * artwork.zoom, artwork.size.height * artwork.zoom};
    Point first = repeats ? (Point){at.x * tile.width, at.y * tile.height} : (Point){0, 0};
    Point corner = point_add(pixel_of(board, at), shift);
    corner.x += (tile.width - size.width) / 2;
    corner.y += (tile.height - size.height) / (sprite->manner == SPRITE_STANDS ? 1 : 2);
    for (Tile index = 0; index < size_area(size); index++) {
        Point pixel = point_of(size, index);
        Colour colour = artwork_pixel(&artwork, point_add(first, pixel), facing, frame, tag->style);
        if (colour)
            paint_pixel(board, point_add(corner, pixel), tag->glyph, colour);
    }
    return true;
}

// The colour of a tag's tile, or zero.
static Colour filling(const Board *board, const Tag *tag, const wchar_t *text) {
    bool is_block = tag->glyph->solid && !tag->label[0];
    if (!board_is_painted(board))
        return 0;
    if (tag->style & STYLE_REVERSE || (is_block && text[0] == L'█'))
        return colour_painted(style_ink(tag->style));
    return style_paper(tag->style);
}

static void write_text(Board *board, Point start, const Tag *tag, const wchar_t *text, int count) {
    for (int index = 0; index < count; index++)
        if (text[index] != ' ' || tag->style & STYLE_REVERSE)
            board_write(board, (Point){start.x + index, start.y}, text[index], tag->glyph,
                        tag->style);
}

static void write_all_over(Board *board, Point at, const Tag *tag, const wchar_t *pair) {
    Point corner = board_cell_of(board, at);
    Size cells = board_tile_cells(board);
    for (int y = 0; y < cells.height; y++)
        for (int x = 0; x < cells.width; x++)
            write_text(board, (Point){corner.x + x, corner.y + y}, tag, &pair[x % 2], 1);
}

static void put_text(Board *board, Point at, const Tag *tag, const wchar_t *text, int count) {
    const Glyph *glyph = tag->glyph;
    Size tile = board->scale.pixels;
    Colour colour = filling(board, tag, text);
    bool is_half_block = glyph->solid && tile.height == 1;
    if (colour || is_half_block) {
        Colour ink = style_ink(tag->style);
        colour = colour ? colour : board_is_painted(board) ? colour_painted(ink) : ink;
        fill_pixels(board, at, (Rect){0, 0, tile.width, tile.height}, glyph, colour);
    }
    if (is_half_block || (colour && text[0] == L'█'))
        return;

    Point middle = board_middle_of(board, at);
    bool is_pattern = count == 2 && !tag->label[0] &&
                      (glyph->solid || (text[0] == text[1] && glyph->depth <= DEPTH_WALL));
    if (tile.width == 1) {
        write_text(board, middle, tag, count > 1 && text[0] == ' ' ? text + 1 : text, 1);
    } else if (is_pattern) {
        write_all_over(board, at, tag, text);
    } else {
        if (tag->style & STYLE_REVERSE && !colour)
            write_all_over(board, at, tag, L"  ");
        middle.x -= min_int((tile.width - 1) / 2, max_int(0, count - 1) / 2);
        write_text(board, middle, tag, text, count);
    }
}

void board_put_tag(Board *board, Point at, const Tag *tag) {
    wchar_t text[TAG_COLUMNS];
    if (is_worth_drawing(board, at, tag->glyph))
        put_text(board, at, tag, text, tag_spell(tag, board->canvas->medium, text));
}

void board_put_styled(Board *board, Point at, const Glyph *glyph, Style style) {
    if (!is_worth_drawing(board, at, glyph))
        return;
    Tag tag = {glyph, style};
    if (!board_put_sprite(board, at, &tag, EAST, 0, (Point){0, 0}))
        board_put_tag(board, at, &tag);
}

void board_put(Board *board, Point at, const Glyph *glyph) {
    board_put_styled(board, at, glyph, glyph->style);
}

void board_put_as(Board *board, Point at, const Glyph *glyph, Style style, const wchar_t *unicode,
                  const char *ascii) {
    wchar_t text[2];
    int count = 0;
    for (; count < 2 && unicode[count] && ascii[count]; count++)
        text[count] = medium_character(board->canvas->medium, unicode[count], ascii[count]);
    if (count > 0 && is_worth_drawing(board, at, glyph))
        put_text(board, at, &(Tag){glyph, style}, text, count);
}

void board_label(Board *board, Point at, const Glyph *glyph, Style style, const char *format, ...) {
    if (!is_worth_drawing(board, at, glyph))
        return;
    Tag tag = {glyph, style};
    PRINT_ARGUMENTS(tag.label, format);
    if (tag.label[0])
        board_put_tag(board, at, &tag);
}

void board_sketch(Board *board, Point at, Point offset, const Glyph *glyph, Style style,
                  const char *text) {
    if (!board_shows(board, at) || board_is_zoomed_out(board))
        return;
    for (Point cell = point_add(board_cell_of(board, at), offset); *text; cell.x++)
        write_text(board, cell, &(Tag){glyph, style}, &(wchar_t){text_next(&text)}, 1);
}

void board_highlight(Board *board, Point at, Style attributes) {
    Size cells = board_tile_cells(board);
    for (Tile index = 0; board_shows(board, at) && index < size_area(cells); index++) {
        Patch *patch = patch_at(board, point_add(board_cell_of(board, at), point_of(cells, index)));
        if (patch)
            patch->style |= attributes;
    }
}

static void note_shown(Board *board, const Glyph *glyph) {
    for (int index = 0; index < board->shown_count; index++)
        if (board->shown[index] == glyph)
            return;
    if (glyph && board->shown_count < BOARD_MOST_GLYPHS)
        board->shown[board->shown_count++] = glyph;
}

void board_finish(Board *board) {
    Rect area = board->area;
    Point first = pixel_of(board, board_first(board));
    Point last = pixel_of(board, (Point){board->visible.x + board->visible.width - 1,
                                         board->visible.y + board->visible.height - 1});
    Rect floor = {first.x, first.y, last.x - first.x + board->scale.pixels.width,
                  last.y - first.y + board->scale.pixels.height};
    Patch before = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Patch *patch = patch_at(board, (Point){x, y});
            Cell *cell = canvas_cell(board->canvas, (Point){x, y});
            Colour ground[2];
            for (int half = 0; half < 2; half++)
                ground[half] =
                    rect_contains(floor, (Point){x, 2 * y + half}) ? PAPER_FLOOR : PAPER_SCREEN;
            if (!cell || (ground[0] == PAPER_SCREEN && !patch_glyph(patch)))
                continue;
            *cell = patch_flatten(patch, board->canvas->medium, ground);
            if (patch->glyph != before.glyph || patch->halves[0].glyph != before.halves[0].glyph ||
                patch->halves[1].glyph != before.halves[1].glyph) {
                note_shown(board, cell->glyph);
                note_shown(board, patch->halves[0].glyph);
            }
            before = *patch;
        }
    }
    board->patches = NULL;
}
