// Turns the master's proofs into moves. Yes-or-no searches leave values behind them, but no line.
#ifndef TICTACTOE_BRAINS_MASTER_BEST_LINE_H
#define TICTACTOE_BRAINS_MASTER_BEST_LINE_H

#include "tictactoe/brains/search/analysis.h"

// The quickest win, the slowest loss, or the draw with the most traps; luck chooses among equals.
Move best_line_first_move(const Analysis *analysis);
// Makes the analysis's line from that move, for as long as the nodes last.
void best_line_play_out(Analysis *analysis);

#endif
