// Alpha-beta that spends its depth on the moves which are likely to be played.
//
// Depth is counted in bits of surprise: a move that is best one time in eight costs three more than
// one that is forced. That one rule extends forcing lines, reduces late moves and prunes the last.
//
//     search(depth, alpha, beta):
//         if the guess is far above beta, return it                            (futility)
//         if forcing moves alone win, return the win
//         if no depth is left, or the guess is far below alpha, return it      (razoring)
//         for each move, the likeliest first:
//             if it costs far more than the depth, and some move holds, stop   (pruning)
//             ask whether it beats alpha, at depth - its cost                  (null window)
//             if it does, search it again as a likely move, with the whole window
//
// All of this sways only the guess in a Value. What is left out leaves the proved range open.
#ifndef AI_SELECTIVE_H
#define AI_SELECTIVE_H

#include "ai/minimax.h"

// The unit of depth and of appeal: a move with this much more appeal is twice as likely.
enum { SELECTIVE_BIT = 64 };
// The unit of guesses: with this much more, the odds of winning are twice as good.
enum { SELECTIVE_DOUBLING = 70 };

// What the opponent threatens. A guess means little until that has been met.
typedef enum { PRESSURE_NONE, PRESSURE_THREATENED, PRESSURE_FORCED } Pressure;

typedef struct {
    MinimaxRules basic; // all but `list`
    Pressure (*pressure)(void *game);
    // Tries to prove a win by forcing moves alone. It is not asked when the move is forced.
    Finding (*strike)(Minimax *search, Line *line);
    // The moves worth a thought, in any order, and the appeal of each, by move.
    void (*list)(void *game, Choices *choices, int *appeals);
} SelectiveRules;

enum { SELECTIVE_PLIES = 128 };

typedef struct {
    Minimax *search; // with the basic rules, and a table
    const SelectiveRules *rules;
    bool wants_proof; // of a win at the root, so a line that lets the opponent off is given up
    Move killers[SELECTIVE_PLIES]; // the last move to cause a cutoff at each ply
} Selective;

typedef struct {
    Choices choices;
    int appeals[MOST_CHOICES];
    Move favourite; // was best before, and is tried first; or NO_MOVE
} Candidates;

// As minimax_search, but the candidates are left in another order.
Finding selective_search(Selective *selective, Candidates *candidates, int depth, Window window,
                         Line *line);

#endif
