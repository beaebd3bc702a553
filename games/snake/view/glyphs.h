// How everything looks, and the painters that the view and the x-ray share.
#ifndef SNAKE_VIEW_GLYPHS_H
#define SNAKE_VIEW_GLYPHS_H

#include "engine/board.h"
#include "engine/level.h"
#include "engine/route.h"

enum {
    SNAKE_GLYPH_CRASH,
    SNAKE_GLYPH_HEAD,
    SNAKE_GLYPH_FOOD,
    SNAKE_GLYPH_TAIL,
    SNAKE_GLYPH_TRIAL,
    SNAKE_GLYPH_HELD,
    SNAKE_GLYPH_ROUTE,
    SNAKE_GLYPH_ESCAPE,
    SNAKE_GLYPH_DISTANCE,
    SNAKE_GLYPH_CYCLE,
    SNAKE_GLYPH_LANES,
    SNAKE_GLYPH_BODY,
    SNAKE_GLYPH_WALL,
    SNAKE_GLYPH_FLOOR,
};
extern const Glyph snake_glyphs[];

// One tile of the body, joined to the tiles behind and ahead of it. The tail has NO_TILE behind it
// and the head NO_TILE ahead.
void snake_paint_segment(Board *board, Tile behind, Tile tile, Tile ahead);
// A whole body, from its tail.
void snake_paint_body(Board *board, const Tile *tiles, int count);
// Arrows along `moves` moves. Where the route crosses itself, the earlier move shows.
void snake_route_draw(Board *board, const Tile *route, int moves, int glyph);
void snake_paint_terrain(Board *board, const Level *level);

#endif
