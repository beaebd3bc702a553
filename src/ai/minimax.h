// Minimax for any game of two players who take turns, with alpha-beta pruning and a transposition
// table as options.
//
// It is written as negamax: every score is for the player to move, so the minimum of one level is
// the maximum of the negated scores below it, and one routine serves both players.
//
//     negamax(depth, alpha, beta):
//         if the game is over or depth is 0, return the position's score
//         best = -infinity
//         for each move:
//             play it;  best = max(best, -negamax(depth - 1, -beta, -alpha));  undo it
//             alpha = max(alpha, best)
//             if alpha >= beta, stop: the opponent will not allow this position
//         return best
#ifndef AI_MINIMAX_H
#define AI_MINIMAX_H

#include "ai/moves.h"
#include "ai/transposition.h"
#include "core/budget.h"

// Why the search of a position ended.
typedef int Ending;
enum {
    ENDING_SEARCHED,  // every choice was tried
    ENDING_CUTOFF,    // one reached beta, and the rest were pruned
    ENDING_HORIZON,   // out of depth, so the value is a guess
    ENDING_RECALLED,  // the table knew enough
    ENDING_ABANDONED, // out of nodes
    ENDING_UNLIKELY,  // a selective search left out the moves that are seldom best
    ENDING_FUTILE,    // or found the guess too far outside the window
    ENDING_FIRST_OWN, // the judge knew enough; games number their own reasons from here
};

typedef struct {
    Value value;
    Ending ending;
    int pruned; // moves left untried by a cutoff
} Finding;

// As the other player sees it. An abandoned search has proofs at most, and no guess.
static inline Finding finding_negate(Finding found) {
    found.value = value_negate(found.value);
    if (found.ending == ENDING_ABANDONED)
        found.value.guess = GUESS_NONE;
    return found;
}

typedef struct {
    // What can be told without searching: a guess, and any proved bounds with their reason. It must
    // prove the value of a finished game. The window says which bounds would be of use.
    Finding (*judge)(void *game, Window window);
    // The moves to try with this much depth left. None makes this the horizon.
    void (*list)(void *game, int depth, Choices *choices);
    void (*play)(void *game, Move move);
    void (*undo)(void *game, Move move);
    uint64_t (*key)(void *game); // equal for positions of equal value; needed only with a table
} MinimaxRules;

// Going down a move, or coming back up it. Window and finding are for the player who makes it.
typedef struct {
    bool down;
    int ply; // 1 for a move from the root
    Move move;
    Window window;
    Finding finding; // on the way up
} MinimaxStep;

typedef struct {
    const MinimaxRules *rules;
    void *game;
    bool prunes;
    TranspositionTable *table; // optional
    Budget *budget;            // one node for each move tried
    int64_t last_node;         // the search is abandoned once the budget has spent this many
    void (*watch)(void *watcher, const MinimaxStep *step); // optional
    void *watcher;
    int ply;
} Minimax;

// Searches the given moves of the present position, which is left as it was found. An abandoned
// search still returns what it proved, and the best line among the moves that it finished.
Finding minimax_search(Minimax *search, const Choices *choices, int depth, Window window,
                       Line *line);
bool minimax_is_spent(const Minimax *search);

// For a caller that leads the search down a line of its own. They keep the watcher informed.
void minimax_descend(Minimax *search, Move move, Window window);
void minimax_ascend(Minimax *search, Move move, Window window, Finding finding);
// What it knows once it has tried so many of the choices, or has run out of nodes among them.
Finding minimax_sum_up(Value best, Window window, const Choices *choices, int tried);
Finding minimax_abandon(Value best);

#endif
