// Lists of moves in a game of two players: those to choose from, and those that follow each other.
#ifndef AI_MOVES_H
#define AI_MOVES_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_CHOICES = 400, LONGEST_LINE = 31, NO_MOVE = -1 };

typedef int16_t Move; // the game's own numbering, from 0

typedef struct {
    int count;
    int cost;                 // in depth, of trying one; 0 lets a forced line run past the horizon
    bool complete;            // no move that was left out is better than all of these
    Move moves[MOST_CHOICES]; // the most promising first
} Choices;

// The moves that both players are expected to make.
typedef struct {
    int16_t length;
    Move moves[LONGEST_LINE];
} Line;

// For asking about one move. It costs no depth.
Choices choices_only(Move move);
// Brings a move to the front, if it is there.
void choices_promote(Choices *choices, Move move);
// Sorts moves by falling rank, keeping the order of equals, and keeps at most `most`.
void choices_sort(Choices *choices, const int *ranks, int most);

// Makes a line of a move and as much of the rest as fits.
void line_join(Line *line, Move first, const Line *rest);

#endif
