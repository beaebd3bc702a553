// Everything that can stand on a tile.
#ifndef TICTACTOE_VIEW_GLYPHS_H
#define TICTACTOE_VIEW_GLYPHS_H

#include "engine/picture/canvas.h"
#include "tictactoe/rules/marks.h"

enum {
    GLYPH_X_LINE,
    GLYPH_O_LINE,
    GLYPH_X_FORESEEN,
    GLYPH_O_FORESEEN,
    GLYPH_POOL,
    GLYPH_MISSED,
    GLYPH_TRAP,
    GLYPH_BEADS,
    GLYPH_X_WINS,
    GLYPH_O_WINS,
    GLYPH_DRAW,
    GLYPH_BOUND,
    GLYPH_GUESS,
    GLYPH_UNKNOWN,
    GLYPH_TRIED_X,
    GLYPH_TRIED_O,
    GLYPH_PRUNED,
    GLYPH_COUNTED,
    GLYPH_FOCUS,
    GLYPH_THREAT,
    GLYPH_FORK,
    GLYPH_WON,
    GLYPH_BLUNDER,
    GLYPH_BETTER,
    GLYPH_LAST,
    GLYPH_X,
    GLYPH_O,
    GLYPH_SQUARE,
    GLYPH_GRID,
    GLYPH_AXIS,
};

extern const Glyph tictactoe_glyphs[], tictactoe_emblem;

static inline int glyph_of_mark(Mark mark) {
    return mark == MARK_X ? GLYPH_X : GLYPH_O;
}

static inline Colour glyph_ink_of(Mark mark) {
    return style_ink(tictactoe_glyphs[glyph_of_mark(mark)].style);
}

#endif
