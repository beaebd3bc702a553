// What a brain's move does on the board, and the grounds on which the brain chose it.
#ifndef TICTACTOE_VIEW_REASON_H
#define TICTACTOE_VIEW_REASON_H

#include "tictactoe/brains/mind.h"

enum { MOST_REASON_LINES = 4 };

typedef struct {
    char deed[40];     // "blocks O's line"; empty for a move that was left to chance
    const char *joint; // ", because "
    char grounds[64];  // "every other move loses"
    Mark owner;        // of the lines that the deed is about
    Run lines[MOST_REASON_LINES];
    int line_count;
} Reason;

// The thought must have a choice. The position is working space. Only a frank reason owns up to
// what the brain has overlooked, since that would be a hint.
Reason reason_for(const TictactoeMind *thought, Position *position, bool is_frank);

#endif
