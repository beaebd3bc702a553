// Answers a question about a position, by the method that it names.
#ifndef TICTACTOE_BRAINS_SOLVER_H
#define TICTACTOE_BRAINS_SOLVER_H

#include "tictactoe/brains/search/analysis.h"

// By Method, then NULL.
extern const char *const solver_method_names[];

// Makes room for this question, and for those that follow from it in a game.
Analysis *solver_open(const Question *largest, bool keep_tree, Arena *arena);
// The answer is incomplete if the budget is cancelled.
void solver_run(Analysis *analysis, const Question *question, Budget *budget);

#endif
