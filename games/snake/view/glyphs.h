// How everything looks.
#ifndef SNAKE_VIEW_GLYPHS_H
#define SNAKE_VIEW_GLYPHS_H

#include "engine/picture/effect.h"

enum {
    SNAKE_GLYPH_TRIAL,
    SNAKE_GLYPH_HELD,
    SNAKE_GLYPH_ROUTE,
    SNAKE_GLYPH_CROSSING,
    SNAKE_GLYPH_SHORTER,
    SNAKE_GLYPH_ESCAPE,
    SNAKE_GLYPH_ALLOWED,
    SNAKE_GLYPH_REFUSED,
    SNAKE_GLYPH_DOOR,
    SNAKE_GLYPH_HERE,
    SNAKE_GLYPH_CHANGED,
    SNAKE_GLYPH_LEFT_OUT,
    SNAKE_GLYPH_UNLINKED,
    SNAKE_GLYPH_LINK,
    SNAKE_GLYPH_DISTANCE,
    SNAKE_GLYPH_CYCLE,
    SNAKE_GLYPH_LANES,
    SNAKE_GLYPH_CRASH,
    SNAKE_GLYPH_HEAD,
    SNAKE_GLYPH_FACE, // the head on a small painted tile
    SNAKE_GLYPH_BODY, // as a line of characters
    SNAKE_GLYPH_SKIN, // as pixels, which a route can be drawn over
    SNAKE_GLYPH_TAIL,
    SNAKE_GLYPH_GHOST,
    SNAKE_GLYPH_GHOST_HEAD,
    SNAKE_GLYPH_FOOD,
    SNAKE_GLYPH_MEAL,
    SNAKE_GLYPH_WALL,
    SNAKE_GLYPH_EMBLEM,
};
extern const Glyph snake_glyphs[];
extern const Effect snake_effects[];

#endif
