#include "snake/view/glyphs.h"

#include "engine/paint.h"
#include "engine/route.h"
#include "snake/level/format.h"
#include "snake/level/roads.h"

const Glyph snake_glyphs[] = {
    [SNAKE_GLYPH_CRASH] = {L"××", "XX", INK_RED | STYLE_REVERSE, DEPTH_AGENT, "crash"},
    [SNAKE_GLYPH_HEAD] = {L"► ", "@ ", INK_GOLD | STYLE_BOLD, DEPTH_AGENT, "head"},
    [SNAKE_GLYPH_FOOD] = {L"● ", "* ", INK_RED | STYLE_BOLD, DEPTH_THING, "food"},
    [SNAKE_GLYPH_TAIL] = {L"○ ", "o ", INK_GREEN, DEPTH_EFFECT, "tail", true},
    [SNAKE_GLYPH_TRIAL] = {L"→ ", "> ", INK_ORANGE, DEPTH_EFFECT, "this trial"},
    [SNAKE_GLYPH_HELD] = {L" ▒", " %", INK_SKY, DEPTH_ROUTE, "route held"},
    [SNAKE_GLYPH_ROUTE] = {L"→ ", "> ", INK_SKY | STYLE_BOLD, DEPTH_ROUTE, "route"},
    [SNAKE_GLYPH_ESCAPE] = {L" ░", " :", INK_ORANGE, DEPTH_ROUTE, "way to tail"},
    [SNAKE_GLYPH_DISTANCE] = {L"7 ", "7 ", INK_BLUE, DEPTH_FIELD, "steps to food"},
    [SNAKE_GLYPH_CYCLE] = {L"↑ ", "^ ", INK_PURPLE, DEPTH_TINT, "cycle"},
    [SNAKE_GLYPH_LANES] = {L"↓ ", "v ", INK_FAINT, DEPTH_TINT, "one-way lanes"},
    [SNAKE_GLYPH_BODY] = {L"━━", "--", INK_GREEN, DEPTH_EFFECT, "body", true, true},
    [SNAKE_GLYPH_WALL] = {L"██", "##", INK_STONE, DEPTH_WALL, "wall", true, true},
    [SNAKE_GLYPH_FLOOR] = {L"· ", ". ", INK_FAINT, DEPTH_FLOOR, "floor", false, true},
    {0},
};

static unsigned way_bit(Tile from, Tile to) {
    return to == NO_TILE ? 0 : 1U << snake_way_between(from, to);
}

void snake_paint_segment(Board *board, Tile behind, Tile tile, Tile ahead) {
    // By the set of directions that the line leaves in; and by the way that the neck lies.
    static const wchar_t joints[] = L"   ┗ ┃┏  ┛━ ┓   ", heads[] = L"▼◄▲►";
    static const char ascii_joints[] = "   + |+  +- +   ";

    unsigned ways = way_bit(tile, behind) | way_bit(tile, ahead);
    int kind = ahead == NO_TILE    ? SNAKE_GLYPH_HEAD
               : behind == NO_TILE ? SNAKE_GLYPH_TAIL
                                   : SNAKE_GLYPH_BODY;
    const Glyph *glyph = &snake_glyphs[kind], *body = &snake_glyphs[SNAKE_GLYPH_BODY];
    wchar_t unicode[] = {glyph->unicode[0], ' ', 0};
    char ascii[] = {glyph->ascii[0], ' ', 0};
    if (kind == SNAKE_GLYPH_BODY) {
        unicode[0] = joints[ways];
        ascii[0] = ascii_joints[ways];
    } else if (kind == SNAKE_GLYPH_HEAD && behind != NO_TILE) {
        unicode[0] = heads[snake_way_between(tile, behind)];
    }
    Point at = point_of(board->size, tile);
    if (ways & 1U << EAST)
        board_put(board, at, body);
    board_put_as(board, at, glyph, glyph->style, unicode, ascii);
}

void snake_paint_body(Board *board, const Tile *tiles, int count) {
    for (int index = 0; index < count; index++)
        snake_paint_segment(board, index ? tiles[index - 1] : NO_TILE, tiles[index],
                            index + 1 < count ? tiles[index + 1] : NO_TILE);
}

void snake_route_draw(Board *board, const Tile *route, int moves, int glyph) {
    for (int move = moves - 1; move > 0; move--)
        route_draw(board, route + move, 2, &snake_glyphs[glyph]);
}

void snake_paint_terrain(Board *board, const Level *level) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        bool is_wall = level_tile(level, at) == SNAKE_WALL;
        board_put(board, at, &snake_glyphs[is_wall ? SNAKE_GLYPH_WALL : SNAKE_GLYPH_FLOOR]);
    }
}
