// Openings for five in a row on 15x15, shared by the match and the fitter.
#ifndef BENCH_OPENINGS_H
#define BENCH_OPENINGS_H

#include "core/random.h"
#include "tictactoe/brains/solver.h"

enum { GOMOKU_SIDE = 15 };

static inline Marks opening_empty(void) {
    Marks marks;
    marks_clear(&marks, (Size){GOMOKU_SIDE, GOMOKU_SIDE}, FIVE);
    return marks;
}

// Three to six marks at random, in a square of seven that lies anywhere on the board.
static inline Marks opening_random(Random *random) {
    enum { SQUARE = 7 };
    Marks marks = opening_empty();
    Point corner = {random_between(random, 0, GOMOKU_SIDE - SQUARE)};
    corner.y = random_between(random, 0, GOMOKU_SIDE - SQUARE);
    for (int count = random_between(random, 3, 6); marks.count < count;) {
        Point within = point_of((Size){SQUARE, SQUARE}, random_below(random, SQUARE * SQUARE));
        Tile tile = tile_of(marks.size, point_add(corner, within));
        if (marks.tiles[tile] == MARK_NONE)
            marks_place(&marks, tile);
    }
    return marks;
}

// One in which a search of so many nodes finds little to choose between the players.
static inline Marks opening_level(Random *random, Analysis *judge, int64_t nodes) {
    enum { LEVEL = 40 };
    for (;;) {
        Question question = {opening_random(random), METHOD_MASTER, nodes / 8};
        solver_run(judge, &question, &(Budget){0});
        if (abs(judge->value.score) > 2 * LEVEL)
            continue;
        question.nodes = nodes;
        solver_run(judge, &question, &(Budget){0});
        if (abs(judge->value.score) <= LEVEL)
            return question.marks;
    }
}

#endif
