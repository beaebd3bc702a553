#include "tictactoe/brains/search/scores.h"

#include <string.h>

// What a live lane is worth, by its need. Having the move is worth most where a lane is nearly
// full.
typedef struct {
    int to_mover, to_waiter; // in the evaluation function
    int to_build, to_block;  // in choosing which moves to try first
} Worth;

static const Worth worths[] = {
    [1] = {400, 120, 100000, 20000},
    [2] = {90, 50, 400, 300},
    [3] = {24, 16, 120, 90},
    [4] = {5, 4, 24, 20},
    [5] = {1, 1, 6, 6},
    [6] = {0, 0, 2, 2},
};

// Beyond the table, a lane is worth a point for each mark that it holds.
static Worth worth_of(const Position *position, int need) {
    Worth worth = worths[min_int(need, COUNT_OF(worths) - 1)];
    int held = max_int(0, position->marks.k - max_int(need, COUNT_OF(worths) - 1));
    return (Worth){worth.to_mover + held, worth.to_waiter + held, worth.to_build + held,
                   worth.to_block + held};
}

int score_guess(const Position *position) {
    Mark mover = marks_turn(&position->marks);
    int score = 0;
    for (int need = 1; need < position->marks.k; need++) {
        Worth worth = worth_of(position, need);
        score += worth.to_mover * position_count(position, mover, need) -
                 worth.to_waiter * position_count(position, mark_other(mover), need);
    }
    return clamp_int(score, -SCORE_BEST_GUESS, SCORE_BEST_GUESS);
}

static void warm_lanes(const Position *position, Mark player, int need, int warmth, int *heat) {
    int k = position->marks.k;
    for (LaneWalk walk = position_walk(position, player, need); position_next(&walk);)
        for (int i = 0, tile = walk.lane->first; i < k; i++, tile += walk.lane->stride)
            heat[tile] += warmth;
}

void score_sort_by_heat(const Position *position, int least_marks, Choices *choices, int most) {
    if (choices->count < 2)
        return;
    int heat[MOST_TILES];
    Mark mover = marks_turn(&position->marks);
    memset(heat, 0, (size_t)size_area(position->marks.size) * sizeof *heat);
    for (int need = 1; need <= position->marks.k - least_marks; need++) {
        Worth worth = worth_of(position, need);
        warm_lanes(position, mover, need, worth.to_build, heat);
        warm_lanes(position, mark_other(mover), need, worth.to_block, heat);
    }
    choices_sort(choices, heat, most);
}

void score_potential(const Position *position, Mark attacker, int *heat) {
    bool defending = attacker != marks_turn(&position->marks);
    memset(heat, 0, (size_t)size_area(position->marks.size) * sizeof *heat);
    for (int need = 1, weight = 1 << 20; need <= position->marks.k; need++) {
        warm_lanes(position, attacker, need, weight, heat);
        // The defender's own lanes count for more, since threats of their own gain time.
        if (defending)
            warm_lanes(position, mark_other(attacker), need, weight * 5 / 4, heat);
        weight = 1 + (defending ? weight * 3 / 8 : weight / 2);
    }
}
