// One position thought through: the question, the search that answers it, and all that it found.
// The brains, `gridwit solve`, the layers and the x-ray all work from this.
#ifndef TICTACTOE_ANALYSIS_H
#define TICTACTOE_ANALYSIS_H

#include "ai/game_tree.h"
#include "tictactoe/knowledge.h"

typedef enum { METHOD_MINIMAX, METHOD_ALPHABETA, METHOD_MASTER, METHOD_COUNT } Method;
// In that order, then NULL.
extern const char *const analysis_method_names[];

// The same question always gets the same answer.
typedef struct {
    Marks marks;
    Method method;
    int64_t nodes; // the budget, counting the root
    int depth;     // of a plain method; 0 goes deeper and deeper until the value is proved
    uint64_t luck; // chooses among equal moves; 0 takes the first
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
    TranspositionTable table;
    int table_size; // 0 unless it was opened for the master
    Minimax search;
} Analysis;

// Makes room for questions like this one, and for those that follow from it in a game.
Analysis *analysis_open(const Question *question, bool keep_tree, Arena *arena);
// One without a tree and with a table of the same size, so that it searches node for node alike.
Analysis *analysis_open_twin(const Analysis *analysis, Arena *arena);
// The answer is incomplete if the budget is cancelled.
void analysis_run(Analysis *analysis, const Question *question, Budget *budget);

// The greatest depth to which a full tree with this many first moves is sure to fit the budget.
int analysis_affordable_depth(int moves, int64_t nodes);

#endif
