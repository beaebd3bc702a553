#include "duel/view/riders.h"

#include "duel/view/glyphs.h"
#include "engine/picture/body.h"

enum { GLOW = 18 }; // the tiles over which a light cycle's trail cools

static const BodyLook cycles[MOST_SEATS] = {
    {.head = &duel_glyphs[DUEL_GLYPH_CYCLE_1],
     .face = &duel_glyphs[DUEL_GLYPH_FACE_1],
     .body = &duel_glyphs[DUEL_GLYPH_TRAIL_1],
     .skin = &duel_glyphs[DUEL_GLYPH_SKIN_1],
     .tail = &duel_glyphs[DUEL_GLYPH_TRAIL_1],
     .bands = {RGB(0, 2, 4), RGB(0, 2, 5), RGB(0, 3, 5), RGB(0, 4, 5), RGB(1, 4, 5), RGB(2, 5, 5)},
     .glow = GLOW,
     .is_thin = true,
     .line = L"━┃┓┏┛┗",
     .ascii_line = "ooO",
     .pointers = L"1111",
     .faces = {L"1▲", L"1►", L"1▼", L"◄1"}},
    {.head = &duel_glyphs[DUEL_GLYPH_CYCLE_2],
     .face = &duel_glyphs[DUEL_GLYPH_FACE_2],
     .body = &duel_glyphs[DUEL_GLYPH_TRAIL_2],
     .skin = &duel_glyphs[DUEL_GLYPH_SKIN_2],
     .tail = &duel_glyphs[DUEL_GLYPH_TRAIL_2],
     .bands = {RGB(4, 1, 0), RGB(5, 1, 0), RGB(5, 2, 0), RGB(5, 2, 0), RGB(5, 3, 0), RGB(5, 3, 1)},
     .glow = GLOW,
     .is_thin = true,
     .line = L"═║╗╔╝╚",
     .ascii_line = "xxX",
     .pointers = L"2222",
     .faces = {L"2▲", L"2►", L"2▼", L"◄2"}},
};

static BodyLook look_of(const DuelField *field, int seat) {
    BodyLook look = cycles[seat];
    if (field->has_snakes) {
        look.head = &duel_glyphs[seat ? DUEL_GLYPH_SNAKE_2 : DUEL_GLYPH_SNAKE_1];
        look.glow = 0;
        look.is_thin = false;
    }
    return look;
}

// Thin lines of letters blur together, so in ASCII a trail fills its tiles and the head points.
static void draw_in_ascii(Board *board, const DuelField *field, int seat, const BodyLook *look) {
    static const char *const heads[MOST_SEATS][FOUR_WAYS] = {{"1^", "1>", "1v", "<1"},
                                                             {"2^", "2>", "2v", "<2"}};
    const DuelRider *rider = duel_rider(field, seat);
    for (int move = rider->tail; move < rider->moves; move++)
        board_put(board, point_of(board->size, field->trails[seat][move]), look->body);
    board_put_as(board, point_of(board->size, rider->head), look->head,
                 look->head->style | STYLE_REVERSE, look->faces[rider->heading],
                 heads[seat][rider->heading]);
}

static void draw_rider(Board *board, const DuelField *field, int seat, bool slide) {
    const DuelRider *rider = duel_rider(field, seat);
    BodyLook look = look_of(field, seat);
    if (board->canvas->medium == MEDIUM_ASCII)
        draw_in_ascii(board, field, seat, &look);
    else
        body_draw(board, &look,
                  &(Body){field->trails[seat] + rider->tail, rider->moves - rider->tail + 1,
                          rider->heading, slide, rider->crashed});
    if (rider->crashed)
        duel_draw_crash(board, field, seat);
}

void duel_draw_crash(Board *board, const DuelField *field, int seat) {
    const DuelRider *rider = duel_rider(field, seat);
    Point head = point_of(board->size, rider->head), hit = point_step(head, rider->heading);
    bool hides_nobody = size_contains(board->size, hit) &&
                        tile_of(board->size, hit) != duel_rider(field, 1 - seat)->head;
    board_put(board, hides_nobody ? hit : head, &duel_glyphs[DUEL_GLYPH_CRASH]);
}

void duel_draw_riders(Board *board, const DuelField *field, bool slide) {
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        if (field->position->food[index] != NO_TILE)
            board_put(board, point_of(board->size, field->position->food[index]),
                      &duel_glyphs[DUEL_GLYPH_FOOD]);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        draw_rider(board, field, seat, slide);
}

Tag duel_tag(int seat) {
    return tag_of(cycles[seat].head);
}
