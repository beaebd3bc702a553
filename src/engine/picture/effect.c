#include "engine/picture/effect.h"

enum { WHOLE = 100, RISE_TILES = 2 };

// `done` is how far the effect has got, out of WHOLE.
typedef struct {
    Board *board;
    const Glyph *glyph;
    const Happening *happening;
    int done;
} Showing;

static bool has_room_for_specks(const Board *board) {
    return board_is_painted(board) && board->scale.pixels.width > 2;
}

// A speck at an offset from a tile's middle, in WHOLEs of a tile.
static void put_speck(const Showing *showing, Point at, Point offset, int shade) {
    Size tile = showing->board->scale.pixels;
    Rect speck = {tile.width / 2 + offset.x * tile.width / WHOLE,
                  tile.height / 2 + offset.y * tile.height / WHOLE, 1, 1};
    board_paint(showing->board, at, speck, showing->glyph,
                style_shade(showing->glyph->style, shade));
}

static void show_flash(const Showing *showing) {
    board_put(showing->board, showing->happening->at, showing->glyph);
}

static void show_burst(const Showing *showing) {
    Point at = showing->happening->at;
    int reach = max_int(1, showing->happening->value) * showing->done;
    if (!has_room_for_specks(showing->board) || showing->done <= WHOLE / 2)
        show_flash(showing);
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        Point step = direction_offset(way);
        int length = direction_is_diagonal(way) ? reach * 3 / 4 : reach,
            tiles = divide_up(reach, WHOLE);
        if (has_room_for_specks(showing->board))
            put_speck(showing, at, (Point){step.x * length, step.y * length},
                      SHADE_COUNT - 1 - 3 * showing->done / WHOLE);
        else if (direction_is_diagonal(way) && showing->done <= WHOLE / 2)
            board_put_as(showing->board, point_add(at, (Point){step.x * tiles, step.y * tiles}),
                         showing->glyph, style_ink(showing->glyph->style), L"· ", ". ");
    }
}

static void show_ring(const Showing *showing) {
    Point at = showing->happening->at;
    int radius = divide_up(showing->happening->value * showing->done, WHOLE);
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (abs(x * x + y * y - radius * radius) < radius + (radius == 1))
                board_put(showing->board, point_add(at, (Point){x, y}), showing->glyph);
}

static void show_rise(const Showing *showing) {
    const Happening *happening = showing->happening;
    Point at = {happening->at.x,
                max_int(0, happening->at.y - divide_up(RISE_TILES * showing->done, WHOLE))};
    if (happening->value)
        board_label(showing->board, at, showing->glyph, showing->glyph->style, "%+d",
                    happening->value);
    else
        board_put(showing->board, at, showing->glyph);
}

static void show_shot(const Showing *showing) {
    Point from = showing->happening->from, span = point_subtract(showing->happening->at, from);
    if (has_room_for_specks(showing->board)) {
        for (int tail = 2; tail >= 0; tail--) {
            int done = max_int(0, showing->done - 8 * tail);
            put_speck(showing, from, (Point){span.x * done, span.y * done}, SHADE_COUNT - 1 - tail);
        }
        return;
    }
    // Kept short of the target, which would hide it.
    int done = showing->done * 2 / 3;
    Point offset = {(2 * span.x * done + sign_int(span.x) * WHOLE) / (2 * WHOLE),
                    (2 * span.y * done + sign_int(span.y) * WHOLE) / (2 * WHOLE)};
    Point at = point_add(from, offset);
    const Glyph *under = board_shows(showing->board, at)
                             ? board_glyph_in(showing->board, board_middle_of(showing->board, at))
                             : NULL;
    if (!under || under->depth < DEPTH_THING)
        board_put(showing->board, at, showing->glyph);
}

void effects_draw(Board *board, const Effect *effects, const Happenings *happenings) {
    static void (*const shows[])(const Showing *) = {[EFFECT_FLASH] = show_flash,
                                                     [EFFECT_BURST] = show_burst,
                                                     [EFFECT_RING] = show_ring,
                                                     [EFFECT_RISE] = show_rise,
                                                     [EFFECT_SHOT] = show_shot};
    for (const Happening *happening = happenings->ring;
         happening < happenings->ring + happenings->count; happening++) {
        const Effect *effect = &effects[happening->kind];
        int age = happenings->tick - happening->tick;
        if (age < 0 || age >= effect->ticks)
            continue;
        // Small tiles show one frame a tick.
        int phase = has_room_for_specks(board) ? board->phase : PHASES;
        int done = WHOLE * (age * PHASES + phase) / (effect->ticks * PHASES);
        shows[effect->shape](&(Showing){board, effect->glyph, happening, done});
        board->moves |= has_room_for_specks(board) && effect->shape != EFFECT_FLASH;
    }
}
