// Whether the player to move can win within so many moves of their own, whatever the defence.
//
// This is an AND/OR search with no guessing in it: one attack must work, against every defence. A
// move is left out only where that cannot change the answer, which rests on one fact: in this game
// an extra mark never hurts its owner.
#ifndef TICTACTOE_RULES_FORCED_WIN_H
#define TICTACTOE_RULES_FORCED_WIN_H

#include "ai/moves.h"
#include "core/budget.h"
#include "tictactoe/rules/position.h"

typedef struct {
    Position *position; // is left as it was found
    Budget *budget;     // once it is exhausted, to find no win proves nothing
    // Every attack must make a threat or set up a fork. Far quicker, and a win is still a proof.
    bool forcing_only;
} ForcedWin;

bool forced_win_exists(ForcedWin *search, int moves);
// Lists up to `most` first moves that win in time, and returns how many.
int forced_win_list(ForcedWin *search, int moves, Tile *tiles, int most);
// The fewest moves that win, or 0 if it takes more than `most_moves`.
int forced_win_length(ForcedWin *search, int most_moves);
// Whether a move on an empty tile wins in time, counting itself.
bool forced_win_starts_at(ForcedWin *search, Tile tile, int moves);

// The empty tiles in either player's lanes that need at most so many marks, the busiest first.
void forced_win_list_relevant(const Position *position, int need, Choices *choices);

#endif
