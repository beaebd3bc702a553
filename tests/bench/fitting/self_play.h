// The master's games against itself, as positions to learn from.
#ifndef BENCH_FITTING_SELF_PLAY_H
#define BENCH_FITTING_SELF_PLAY_H

#include "bench/openings.h"
#include "tictactoe/brains/patterns/patterns.h"

enum { MOST_SAMPLES = 1000000, MOST_OPTIONS = 56 };

// A position that no tactic settles, so that the search would have to guess.
typedef struct {
    int16_t pair_counts[2][SHAPE_PAIRS]; // over the empty tiles, for the mover and the waiter
    double target;                       // the chance that the mover wins
    bool is_threatened;
    int option_count, chosen; // the likeliest moves; none if the search chose another, or lost
    Combination options[MOST_OPTIONS][MOTIVES];
} Sample;

typedef struct {
    Analysis *analysis;
    Random random;
    Sample *samples;
    int count; // ever taken; the newest replace the oldest
} SelfPlay;

void self_play_game(SelfPlay *play, int64_t nodes);
const Sample *self_play_draw(SelfPlay *play);

#endif
