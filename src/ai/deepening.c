#include "ai/deepening.h"

DeepeningRound deepening_search(Minimax *search, Choices *choices, Deepening plan) {
    DeepeningRound round = {choices, .found = {value_unknown()}};
    for (int depth = plan.first; depth <= plan.last; depth += plan.step) {
        round.depth = depth;
        round.found = minimax_search(search, choices, depth, plan.window, &round.line);
        if (!plan.go_on(plan.context, &round) || value_has_winner(round.found.value) ||
            round.found.ending == ENDING_ABANDONED)
            break;
    }
    return round;
}
