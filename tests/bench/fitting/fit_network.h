#ifndef BENCH_FITTING_FIT_NETWORK_H
#define BENCH_FITTING_FIT_NETWORK_H

#include "bench/fitting/self_play.h"

// Fits the traits and the network, from nothing, to how each position turned out.
void fit_network(SelfPlay *play, Weights *weights);

#endif
