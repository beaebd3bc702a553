#ifndef BENCH_FITTING_FIT_APPEAL_H
#define BENCH_FITTING_FIT_APPEAL_H

#include "bench/fitting/self_play.h"

// Fits the appeal of a tile, from nothing, by softmax regression on the moves that the search
// chose.
void fit_appeal(SelfPlay *play, Weights *weights);

#endif
