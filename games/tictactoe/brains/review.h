// Finds the move that lost a finished game.
#ifndef TICTACTOE_BRAINS_REVIEW_H
#define TICTACTOE_BRAINS_REVIEW_H

#include "tictactoe/brains/search/analysis.h"
#include "tictactoe/rules/state.h"

typedef struct {
    Mark loser;       // MARK_NONE in a drawn game
    Move blunder;     // after it there was no way out; NO_MOVE if there never was one
    Move better;      // is proved to have held instead; NO_MOVE if none was found
    bool is_withheld; // that move, by a view that would not spoil a puzzle
} Review;

// Bounded by a few tens of milliseconds on any board.
Review review_game(const World *world);

#endif
