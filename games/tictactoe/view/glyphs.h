// Everything that can stand on a tile.
#ifndef TICTACTOE_VIEW_GLYPHS_H
#define TICTACTOE_VIEW_GLYPHS_H

#include "engine/canvas.h"
#include "tictactoe/rules/marks.h"

enum {
    GLYPH_X,
    GLYPH_O,
    GLYPH_BLUNDER,
    GLYPH_BETTER,
    GLYPH_HINT,
    GLYPH_WIN,
    GLYPH_DRAW,
    GLYPH_LOSS,
    GLYPH_BOUND,
    GLYPH_GUESS,
    GLYPH_UNKNOWN,
    GLYPH_LINE,
    GLYPH_TRIED_X,
    GLYPH_TRIED_O,
    GLYPH_PRUNED,
    GLYPH_THREAT,
    GLYPH_FORK,
    GLYPH_LAST,
    GLYPH_EMPTY,
    GLYPH_GRID,
};

extern const Glyph tictactoe_glyphs[];

static inline int glyph_of_mark(Mark mark) {
    return mark == MARK_X ? GLYPH_X : GLYPH_O;
}

static inline Style glyph_ink_of(Mark mark) {
    return tictactoe_glyphs[glyph_of_mark(mark)].style & INK_MASK;
}

#endif
