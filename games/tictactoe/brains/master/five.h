// The master's phases for five in a row on an open board, where little can be proved outright and
// strength comes from guessing well.
#ifndef TICTACTOE_BRAINS_MASTER_FIVE_H
#define TICTACTOE_BRAINS_MASTER_FIVE_H

#include "tictactoe/brains/search/analysis.h"

bool five_suits(const Marks *marks);

// Finds the moves that win or lose at once, or to a run of fours. It must come first.
void five_glance(Analysis *analysis);
// Looks for a win by fours alone, however long.
void five_attack(Analysis *analysis);
// Searches the other moves ever more deeply.
void five_deepen(Analysis *analysis);
// Tries to prove a win by threats, and a quicker one than any that is proved already.
void five_hasten(Analysis *analysis);
// Tries to prove a win that has quiet moves in it, against every reply to them.
void five_confirm(Analysis *analysis);
// Makes the line of a game whose winner is known, as far as the five.
void five_play_out(Analysis *analysis);

#endif
