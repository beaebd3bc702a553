// A win by fours alone. Each four leaves one reply, so the search is narrow, and can be deep.
#ifndef TICTACTOE_BRAINS_PATTERNS_FOURS_H
#define TICTACTOE_BRAINS_PATTERNS_FOURS_H

#include "ai/minimax.h"
#include "tictactoe/brains/patterns/patterns.h"

// Both take a search whose game is a Patterns, where the player to move faces no four. They return
// the score of a win, which is proved, with its line; or else 0, which proves nothing.
//
// This tries only fours that build on the one before, and is cheap enough for every position.
int fours_find_quickly(Minimax *search, Line *line);
// This tries them all, until the nodes run out. It keeps its failures in the search's table.
int fours_find_thoroughly(Minimax *search, Line *line);

// The score of a win that takes no search to see, or 0: by a five, by a fork, or by two open threes
// when the opponent has no four to gain time with.
int fours_win_at_sight(const Patterns *patterns);
// The move that begins such a win.
Move fours_move_at_sight(const Patterns *patterns);

#endif
