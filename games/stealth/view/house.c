#include "stealth/view/house.h"

#include "engine/picture/figure.h"
#include "stealth/agents/smoke.h"
#include "stealth/rules/fog.h"
#include "stealth/rules/tick.h"
#include "stealth/view/glyphs.h"

enum { THIEF_FIGURE = 1, FIRST_GUARD_FIGURE = 2, LEAST_SIDE_FOR_A_LETTER = 6 };

static int terrain_glyph(const StealthState *game, Point at) {
    switch (stealth_tile(game, at)) {
    case WALL: return GLYPH_WALL;
    case DOOR: return GLYPH_DOOR;
    case EXIT: return GLYPH_EXIT;
    case BELL: return stealth_is_spoiled(game, at) ? GLYPH_SPOILED : GLYPH_BELL;
    case RACK: return stealth_is_spoiled(game, at) ? GLYPH_SPOILED : GLYPH_RACK;
    case LOW_COVER: return GLYPH_LOW_COVER;
    case HIDEOUT: return stealth_known_hideout(game, at) < 0 ? GLYPH_HIDEOUT : GLYPH_KNOWN_HIDEOUT;
    default: return -1;
    }
}

// A wall with floor below it shows a face of brick, where a tile has the pixels for one.
static void draw_wall_face(Board *board, const StealthState *game, Point at) {
    enum { LEAST_SIDE = 4 };
    Size tile = board->scale.pixels;
    char below = stealth_tile(game, point_step(at, SOUTH));
    if (tile.height < LEAST_SIDE || !below || below == WALL)
        return;
    const Glyph *wall = &stealth_glyphs[GLYPH_WALL];
    for (int y = tile.height / 2; y < tile.height; y++)
        for (int x = 0; x < tile.width; x++)
            board_paint(board, at, (Rect){x, y, 1, 1}, wall,
                        (at.x * tile.width + x + 2 * y) % 4 ? GREY(6) : GREY(4));
}

void stealth_draw_house(Board *board, const StealthState *game) {
    const House *house = &game->house;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        int glyph = terrain_glyph(game, at);
        if (glyph == GLYPH_EXIT && !stealth_has_all_loot(game))
            board_put_styled(board, at, &stealth_glyphs[glyph], RGB(1, 3, 1));
        else if (glyph >= 0)
            board_put(board, at, &stealth_glyphs[glyph]);
        if (glyph == GLYPH_WALL)
            draw_wall_face(board, game, at);
    }
    for (int index = 0; index < house->lamps.count; index++)
        board_put(board, point_of(house->size, house->lamps.tiles[index]),
                  &stealth_glyphs[game->lamp_broken[index] ? GLYPH_BROKEN_LAMP : GLYPH_LAMP]);
    for (int index = 0; index < house->loot.count; index++)
        if (!game->loot_taken[index])
            board_put(board, point_of(house->size, house->loot.tiles[index]),
                      &stealth_glyphs[GLYPH_LOOT]);
}

void stealth_draw_cloud(Board *board, const StealthState *game, Point centre) {
    for (Point at = {.y = centre.y - SMOKE_RADIUS}; at.y <= centre.y + SMOKE_RADIUS; at.y++)
        for (at.x = centre.x - SMOKE_RADIUS; at.x <= centre.x + SMOKE_RADIUS; at.x++)
            if (stealth_cloud_reaches(game, centre, at))
                board_put(board, at, &stealth_glyphs[GLYPH_SMOKE]);
}

void stealth_draw_air(Board *board, const StealthState *game) {
    for (Point at = board_first(board); game->fog && board_shows(board, at);
         at = board_next(board, at))
        if (grid_is_open(&game->house.air, at) && stealth_is_in_fog(game, at))
            board_put(board, at, &stealth_glyphs[GLYPH_FOG]);
    for (const Cloud *cloud = game->heist->clouds; cloud < game->heist->clouds + CLOUDS; cloud++)
        if (cloud->turns > 0)
            stealth_draw_cloud(board, game, cloud->at);
}

void stealth_draw_guard(Board *board, int index, Point at, Direction facing, Tag tag, bool real) {
    char number[12];
    snprintf(number, sizeof number, "%d", index + 1);
    bool is_wide = board->scale.pixels.width >= LEAST_SIDE_FOR_A_LETTER && tag.label[0];
    Figure figure = {tag, facing, real ? FIRST_GUARD_FIGURE + index : 0,
                     .badge = is_wide ? tag.label : number};
    if (board_shows(board, at))
        figure_draw(board, at, &figure);
}

void stealth_draw_people(Board *board, const StealthState *game) {
    const Thief *thief = &game->heist->thief;
    for (int index = 0; index < game->guard_count; index++) {
        const Guard *guard = &game->guards[index];
        stealth_draw_guard(board, index, guard->at, guard->facing, stealth_guard_tag(game, index),
                           true);
    }
    bool hidden = stealth_tile(game, thief->at) == HIDEOUT && stealth_attention(game) == CALM;
    Figure figure = {stealth_tag(hidden ? GLYPH_HIDDEN_THIEF : GLYPH_THIEF), thief->heading,
                     THIEF_FIGURE};
    if (game->now->tick == thief->hurt_tick)
        figure.tag.style = INK_PINK | STYLE_BOLD | STYLE_REVERSE;
    figure_draw(board, thief->at, &figure);
}
