// Without papers, a tile's left column shows what the search knows of it, and its right keeps the
// mud.
#ifndef LAB_VIEW_GLYPHS_H
#define LAB_VIEW_GLYPHS_H

#include "engine/picture/board.h"

enum {
    LAB_GLYPH_CLOSED,
    LAB_GLYPH_OPEN,
    LAB_GLYPH_RANK,
    LAB_GLYPH_NEWEST,
    LAB_GLYPH_OPENED,
    LAB_GLYPH_SO_FAR,
    LAB_GLYPH_ESTIMATE,
    LAB_GLYPH_ROUTE,
    LAB_GLYPH_SHORTEST,
    LAB_GLYPH_TOO_HIGH,
    LAB_GLYPH_TOO_HIGH_OPEN,
    LAB_GLYPH_OVERSIGHT,
    LAB_GLYPH_CORNER,
    LAB_GLYPH_JUMP,
    LAB_GLYPH_PARENT,
    LAB_GLYPH_FLOW,
    LAB_GLYPH_WALKER,
    LAB_GLYPH_START,
    LAB_GLYPH_GOAL,
    LAB_GLYPH_MUD,
    LAB_GLYPH_WATER,
    LAB_GLYPH_WALL
};

extern const Glyph lab_glyphs[];

static inline Tag lab_tag(int glyph) {
    return tag_of(&lab_glyphs[glyph]);
}

// Stands for the open tile that waits in this place, from 1 to 9.
Tag lab_rank_tag(int rank);

#endif
