// The questions that the master puts to minimax. Each is about the position where the analysis's
// search now stands, and gives up when the search reaches its last node.
#ifndef TICTACTOE_BRAINS_MASTER_INQUIRY_H
#define TICTACTOE_BRAINS_MASTER_INQUIRY_H

#include "tictactoe/brains/search/analysis.h"

// How far to narrow a value down.
typedef enum { UNTIL_OUTCOME, UNTIL_EXACT } Precision;

// Changes the rules that the search goes by.
void inquiry_use(Analysis *analysis, const MinimaxRules *rules);

// Can one of the moves score at least `target`? If so, it starts the line.
Value inquiry_reach(Analysis *analysis, const Choices *moves, int target, Line *line);
// Narrows down what is known of the best of the moves, one such question at a time.
Value inquiry_prove(Analysis *analysis, const Choices *moves, Value known, Precision precision);
// Looks for a win by forcing moves alone, and then for a quicker one.
void inquiry_attack(Analysis *analysis);
// Whether the opponent can answer a move with a win by forcing moves.
bool inquiry_is_refuted(Analysis *analysis, Move move);
// What the judge and the table know of a move, and the forced moves that follow it.
Value inquiry_look_up(Analysis *analysis, Move move);

#endif
