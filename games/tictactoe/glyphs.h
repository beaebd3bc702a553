// Everything that can stand on a tile.
#ifndef TICTACTOE_GLYPHS_H
#define TICTACTOE_GLYPHS_H

#include "engine/canvas.h"
#include "tictactoe/marks.h"

// Those that come in pairs are in the order of Mark, and the values in that of Standing.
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

static inline Style glyph_ink_of(Mark mark) {
    return tictactoe_glyphs[GLYPH_X + mark].style & INK_MASK;
}

#endif
