// Values and searches in words.
#ifndef TICTACTOE_VIEW_WORDING_H
#define TICTACTOE_VIEW_WORDING_H

#include "core/text.h"
#include "tictactoe/brains/search/analysis.h"

// How sure a value is: a win for either player, a draw, a bound, a guess, or unknown.
int wording_glyph(Value value, const Marks *root);
// The fullest form that fits: "X wins in 3" or "x3", "draw at best" or "<=", "+4.5?" or "+". A win
// is counted in the winner's moves from `root`; the rest is for the player to move there. Two
// columns always suffice.
Text wording_value(Value value, const Marks *root, int columns);
// One end of a window, which may be infinite, in about five columns.
Text wording_score(int score, const Marks *root);
// "549,946".
Text wording_count(int64_t count);
// Why a position was searched no further, in at most 18 columns.
const char *wording_ending(Ending ending);
// What a phase is doing, to follow "X starts".
const char *wording_phase(Phase phase);

static inline int wording_moves_to_end(int score, const Marks *root) {
    return (score_mark_count(score) - root->count + 1) / 2;
}

#endif
