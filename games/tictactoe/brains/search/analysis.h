// One position thought through: the question, the search that answers it, and all that it found.
// The brains, `gridwit solve`, the layers and the x-ray all work from this.
#ifndef TICTACTOE_BRAINS_SEARCH_ANALYSIS_H
#define TICTACTOE_BRAINS_SEARCH_ANALYSIS_H

#include "ai/game_tree.h"
#include "tictactoe/brains/patterns/patterns.h"
#include "tictactoe/brains/search/knowledge.h"

typedef enum { METHOD_MINIMAX, METHOD_ALPHABETA, METHOD_MASTER, METHOD_COUNT } Method;

// The same question always gets the same answer.
typedef struct {
    Marks marks;
    Method method;
    int64_t nodes; // the budget, counting the root
    int depth;     // of a plain method; 0 goes deeper and deeper until the value is proved
    uint64_t luck; // chooses among equal moves; 0 takes the first
    bool thorough; // the master stops only for a proof or the budget, even if its move is forced
    // The master can be asked no more than whether some move scores at least `target`.
    bool yes_or_no;
    int target;
} Question;

// What a search is for. The plain methods have only the first.
typedef enum {
    PHASE_PLAIN,
    PHASE_GLANCE,
    PHASE_ATTACK,
    PHASE_PROVE,
    PHASE_DEFEND,
    PHASE_DEEPEN,
    PHASE_TIMING,
    PHASE_SURVEY,
    PHASE_TRAPS,
    PHASE_LINE,
} Phase;

typedef struct {
    Question question;
    Question largest; // that it has room for

    // The answer, for the player to move. It can be read while it is still growing.
    Value value;
    Value values[MOST_TILES];  // of each move
    int16_t traps[MOST_TILES]; // of a drawing move: the replies that are proved to lose
    Move best;                 // NO_MOVE if the game is over
    Line line;                 // starts with the best move
    int depth;                 // in plies, of the deepest guess that was finished
    int64_t nodes;
    Phase phase;
    GameTree tree; // kept only if it has been given room

    // Optional: is shown every step.
    void (*watch)(void *watcher, const MinimaxStep *step);
    void *watcher;

    // Working space.
    Choices moves; // every move of the root
    Knowledge knowledge;
    Patterns *patterns; // only for the master at five in a row
    TranspositionTable table;
    Minimax search;
} Analysis;

#endif
