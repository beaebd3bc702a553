#include "stealth/view/draw.h"

#include <string.h>

#include "stealth/agents/speech.h"
#include "stealth/rules/tick.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/layers.h"
#include "stealth/view/panel.h"
#include "stealth/view/status.h"
#include "stealth/view/view.h"
#include "stealth/view/why.h"
#include "stealth/view/xray.h"

static int terrain_glyph(const StealthState *game, Point at) {
    switch (stealth_tile(game, at)) {
    case WALL: return GLYPH_WALL;
    case DOOR: return GLYPH_DOOR;
    case EXIT: return GLYPH_EXIT;
    case LOW_COVER: return GLYPH_LOW_COVER;
    case HIDEOUT: return stealth_known_hideout(game, at) < 0 ? GLYPH_HIDEOUT : GLYPH_KNOWN_HIDEOUT;
    default: return -1;
    }
}

static void draw_house(Board *board, const StealthState *game) {
    const House *house = &game->house;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        int glyph = terrain_glyph(game, at);
        if (glyph == GLYPH_EXIT && !stealth_has_all_loot(game))
            board_put_styled(board, at, &stealth_glyphs[glyph], INK_GREEN);
        else if (glyph >= 0)
            board_put(board, at, &stealth_glyphs[glyph]);
    }
    for (int index = 0; index < house->lamps.count; index++)
        board_put(board, point_of(house->size, house->lamps.tiles[index]),
                  &stealth_glyphs[game->lamp_broken[index] ? GLYPH_BROKEN_LAMP : GLYPH_LAMP]);
    for (int index = 0; index < house->loot.count; index++)
        if (!game->loot_taken[index])
            board_put(board, point_of(house->size, house->loot.tiles[index]),
                      &stealth_glyphs[GLYPH_LOOT]);
}

// His letter, and beside it what he is doing or, if that is routine, which way he faces.
static void draw_guard(Board *board, const Guard *guard) {
    const Glyph *kind = &stealth_glyphs[stealth_kind_glyphs[guard->kind]];
    int mark = stealth_doing_glyphs[guard->doing];
    Style style = mark == GLYPH_FACING ? kind->style : stealth_glyphs[mark].style;
    if (guard->health > 0 && !guard_traits(guard)->vermin)
        style |= STYLE_REVERSE;
    if (mark == GLYPH_FACING)
        paint_side_arrow(board, guard->at, guard->facing, &stealth_glyphs[mark], style);
    else
        board_put_styled(board, guard->at, &stealth_glyphs[mark], style);
    if (guard->health > 0)
        board_put_as(board, guard->at, kind, style, (wchar_t[]){kind->unicode[0], 0}, kind->ascii);
}

// Whether words on these tiles would hide nobody, nor any step that the thief could take.
static bool has_room_for_words(const Board *board, const StealthState *game, Rect tiles) {
    for (Point at = {tiles.x, tiles.y}; at.x < tiles.x + tiles.width; at.x++)
        if (!board_shows(board, at) || stealth_guard_at(game, at) ||
            point_chebyshev(at, game->heist->thief.at) <= 1)
            return false;
    return true;
}

// False if he has said nothing just now, or there is no room near him.
static bool draw_speech(Board *board, const StealthState *game, const Guard *guard) {
    static const int rows[] = {-1, 1, -2, 2};
    const Glyph *glyph = &stealth_glyphs[GLYPH_SPEECH];
    char words[LINE_BYTES];
    if (!board_shows(board, guard->at) || !stealth_quote(game, guard, 1, words))
        return false;
    Rect visible = board->visible, tiles = {.width = divide_up((int)strlen(words), 2), .height = 1};
    tiles.x = clamp_int(guard->at.x - tiles.width / 2, visible.x,
                        visible.x + visible.width - tiles.width);
    for (int index = 0; index < COUNT_OF(rows); index++) {
        tiles.y = guard->at.y + rows[index];
        if (has_room_for_words(board, game, tiles)) {
            board_sketch(board, (Point){tiles.x, tiles.y}, (Point){0}, glyph, glyph->style, words);
            return true;
        }
    }
    return false;
}

// One voice at a time, the inspected guard's first, or a chase would be lost under the shouting.
static void point_out_inspected(Scene *scene, const StealthState *game) {
    const Guard *inspected = stealth_inspected(game, scene->view);
    if (!inspected)
        return;
    if (view_shows(scene->view, LAYER_THOUGHTS) || scene->view->agent > 0)
        board_highlight(&scene->board, inspected->at, STYLE_UNDERLINE);
    bool spoken = draw_speech(&scene->board, game, inspected);
    for (int index = 0; index < game->guard_count && !spoken; index++)
        spoken = draw_speech(&scene->board, game, &game->guards[index]);
}

static void draw_people(Board *board, const StealthState *game) {
    const Thief *thief = &game->heist->thief;
    for (int index = 0; index < game->guard_count; index++)
        draw_guard(board, &game->guards[index]);
    bool hidden = stealth_tile(game, thief->at) == HIDEOUT && stealth_attention(game) == CALM;
    bool hurt = game->now->tick == thief->hurt_tick;
    const Glyph *glyph = &stealth_glyphs[hidden ? GLYPH_HIDDEN_THIEF : GLYPH_THIEF];
    board_put_styled(board, thief->at, glyph,
                     hidden ? glyph->style
                            : (hurt ? INK_RED : INK_GREEN) | STYLE_BOLD | STYLE_REVERSE);
}

void stealth_draw(Scene *scene) {
    const StealthState *game = scene->world->self;
    scene->agents = game->guard_count + 1;
    draw_house(&scene->board, game);
    stealth_draw_status(&scene->status, game);
    if (scene->xray) {
        draw_people(&scene->board, game);
        stealth_draw_xray(scene);
        return;
    }
    stealth_draw_layers(scene);
    draw_people(&scene->board, game);
    point_out_inspected(scene, game);
    stealth_draw_panel(scene);
    stealth_draw_why(scene);
    if (world_is_over(scene->world))
        stealth_write_verdict(scene, game);
    else
        stealth_draw_keys(scene, game);
}
