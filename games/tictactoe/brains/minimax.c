#include "tictactoe/brains/minimax.h"

#include "ai/deepening.h"

enum { SMALL_BOARD = 9 }; // with so few empty tiles, the whole tree is always worth trying

int plain_affordable_depth(int moves, int64_t nodes) {
    if (moves <= SMALL_BOARD)
        return moves;
    int depth = 1;
    for (int64_t level = moves, total = 1 + moves; depth < moves; depth++) {
        level *= moves - depth;
        total += level;
        if (total > nodes)
            break;
    }
    return depth;
}

// A round that was cut short may have missed the best move, unless it found a win.
static bool keep_round(void *context, const DeepeningRound *round) {
    Analysis *analysis = context;
    analysis->value = value_merge(analysis->value, round->found.value);
    if (round->found.ending != ENDING_ABANDONED || round->found.value.least > 0) {
        analysis->line = round->line;
        analysis->depth = round->depth;
    }
    return !value_has_outcome(analysis->value);
}

void plain_think(Analysis *analysis) {
    int moves = analysis->moves.count, asked = analysis->question.depth;
    int last = asked ? asked : moves, first = asked || moves <= SMALL_BOARD ? last : 1;
    deepening_search(&analysis->search, &analysis->moves,
                     (Deepening){first, last, 1, WHOLE_WINDOW, keep_round, analysis});
}
