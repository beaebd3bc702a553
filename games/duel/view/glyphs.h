// All that can stand on a tile. Where each player has a glyph, the first's is followed by the
// second's.
#ifndef DUEL_VIEW_GLYPHS_H
#define DUEL_VIEW_GLYPHS_H

#include "engine/picture/effect.h"

enum {
    DUEL_GLYPH_LINE_1,
    DUEL_GLYPH_LINE_2,
    DUEL_GLYPH_LAND_1,
    DUEL_GLYPH_LAND_2,
    DUEL_GLYPH_TIED,
    DUEL_GLYPH_BORDER_2,
    DUEL_GLYPH_FRONTIER,
    DUEL_GLYPH_CHOKEPOINT,
    DUEL_GLYPH_CHAMBER,

    DUEL_GLYPH_CRASH,
    DUEL_GLYPH_CYCLE_1,
    DUEL_GLYPH_CYCLE_2,
    DUEL_GLYPH_SNAKE_1,
    DUEL_GLYPH_SNAKE_2,
    DUEL_GLYPH_FACE_1,
    DUEL_GLYPH_FACE_2,
    DUEL_GLYPH_TRAIL_1,
    DUEL_GLYPH_TRAIL_2,
    DUEL_GLYPH_SKIN_1,
    DUEL_GLYPH_SKIN_2,
    DUEL_GLYPH_FOOD,
    DUEL_GLYPH_MEAL,
    DUEL_GLYPH_FLOOR,
    DUEL_GLYPH_WALL,
    DUEL_GLYPH_EMBLEM,
};

extern const Glyph duel_glyphs[];
extern const Effect duel_effects[];

#endif
