// Monte Carlo tree search, for two players who move at once. If they take turns, the one who waits
// has a single move.
//
//     repeat:
//         select:  from the root, each player takes its move with the best upper confidence bound,
//                  win rate + exploration * sqrt(log(visits to the node) / visits to the move)
//         expand:  add the first position that is not yet in the tree
//         play out: finish the game quickly, by chance
//         back up: count the result for every move on the way
//     make the move that was visited most
//
// Each player keeps counts for its own moves alone, so neither's choice can lean on the other's
// ("decoupled UCT").
#ifndef AI_MCTS_H
#define AI_MCTS_H

#include "core/arena.h"
#include "core/random.h"

enum { MCTS_MOST_MOVES = 4 };
// A result, in half points for the first player.
enum { MCTS_LOSS, MCTS_DRAW, MCTS_WIN };

typedef struct {
    void (*restart)(void *game); // back to the root
    // A bit for each of a player's moves, or none if the game is over.
    unsigned (*moves)(void *game, int player);
    void (*play)(void *game, const int moves[2]);
    int (*play_out)(void *game, Random *random);
} MctsRules;

typedef struct {
    int32_t visits, points; // half points, for the player whose move it is
} MctsCount;

typedef struct {
    MctsCount arrivals; // of the playouts that came here from above, for the first player
    int32_t visits;     // that went on from here
    MctsCount counts[2][MCTS_MOST_MOVES];
    int32_t children[MCTS_MOST_MOVES][MCTS_MOST_MOVES]; // by both moves; 0 for none
} MctsNode;

typedef struct {
    const MctsRules *rules;
    void *game;

    MctsNode *nodes; // the root is the first
    int count, capacity;
} Mcts;

// A full tree stops growing, and the search goes on.
void mcts_init(Mcts *search, int capacity, Arena *arena);
void mcts_begin(Mcts *search, const MctsRules *rules, void *game);
// One round of the four steps. Returns its result, and leaves the game where the playout ended.
int mcts_iterate(Mcts *search, Random *random);
// A player's most visited move, or -1 if it has tried none.
int mcts_favourite(const MctsNode *node, int player);
// NULL if the position after these moves is not in the tree.
const MctsNode *mcts_child(const Mcts *search, const MctsNode *node, const int moves[2]);

static inline int mcts_percent(MctsCount count) {
    return 100 * count.points / (MCTS_WIN * count.visits);
}

#endif
