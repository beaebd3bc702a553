// What positions and moves are worth.
//
// A win scores less for every mark on the board when it comes, so the best score is the quickest
// win or the slowest loss. A draw is 0, and every guess lies between a loss and a win.
#ifndef TICTACTOE_BRAINS_SEARCH_SCORES_H
#define TICTACTOE_BRAINS_SEARCH_SCORES_H

#include "ai/minimax.h"
#include "tictactoe/rules/position.h"

enum { SCORE_WIN = 30000, SCORE_SLOWEST_WIN = SCORE_WIN - MOST_TILES };

// The evaluation function: a guess at how well the player to move stands.
int score_guess(const Position *position);

// As choices_sort, by heat: how much a tile would do for the player to move, in building lanes and
// blocking them. Lanes that hold fewer than `least_marks` are ignored.
void score_sort_by_heat(const Position *position, int least_marks, Choices *choices, int most);
// The heat of each tile in a proof, where one player tries to win and the other only to prevent it.
void score_potential(const Position *position, Mark attacker, int *heat);

static inline int score_win_at(int mark_count) {
    return SCORE_WIN - mark_count;
}

// The marks on the board when a game that is won or lost with this score ends.
static inline int score_mark_count(int score) {
    return SCORE_WIN - abs(score);
}

static inline bool score_is_decisive(int score) {
    return abs(score) >= SCORE_SLOWEST_WIN;
}

#endif
