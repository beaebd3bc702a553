// The game as minimax is told it: bare, or with all that the master knows.
#ifndef TICTACTOE_BRAINS_SEARCH_KNOWLEDGE_H
#define TICTACTOE_BRAINS_SEARCH_KNOWLEDGE_H

#include "tictactoe/brains/search/scores.h"

_Static_assert((int)MOST_TILES <= MOST_CHOICES, "every tile may be a move");

// Why a position needed no search.
enum {
    ENDING_GAME_OVER = ENDING_FIRST_OWN,
    ENDING_THREAT,      // the player to move completes a lane
    ENDING_TWO_THREATS, // they cannot block both
    ENDING_FORK,        // they have a fork
    ENDING_TWO_THREES,  // they can make two open threes, and the opponent no four
    ENDING_FOURS,       // they win by fours alone
    ENDING_TOO_SLOW,    // no lane can be filled soon enough to matter
    ENDING_TOO_WEAK,    // the Erdős–Selfridge proof
    ENDING_PAIRED,      // the pairing proof
};

// The `game` that each set of rules is given.
typedef struct {
    Position position;
    Mark attacker;    // who is trying to win, in a proof or a threat search
    bool met_horizon; // set by the threat search where more depth would have let it go on
} Knowledge;

// Every move in row order, one ply for each unit of depth.
extern const MinimaxRules knowledge_plain;
// Every move that might be best, to the end of the game, with the proofs of endgame.h.
extern const MinimaxRules knowledge_proving;
// Only the attacker's forcing moves, one for each unit of depth, against every defence.
extern const MinimaxRules knowledge_threats;
// The few hottest moves. A quiet one costs QUIET_MOVE_DEPTH, and a forced one less.
extern const MinimaxRules knowledge_guessing;
enum { QUIET_MOVE_DEPTH = 2 };

// Every empty tile: in row order, or the most promising first.
void knowledge_list_empty(const Position *position, Choices *choices);
void knowledge_list_hottest(const Position *position, Choices *choices);

#endif
