// Gradient descent by Adam, with steps that shrink to nothing.
#ifndef BENCH_FITTING_DESCENT_H
#define BENCH_FITTING_DESCENT_H

#include <math.h>
#include <stdint.h>

enum { BATCH = 256 };

// Zeroed but for its value, it is ready.
typedef struct {
    double value;
    double gradient;     // summed over this batch
    double mean, square; // of recent gradients
} Parameter;

// Takes one of so many steps, each of about `rate` at first.
static inline void descend(Parameter *parameter, double rate, int step, int steps) {
    const double decay = 1e-5; // draws what is seldom seen towards zero
    double slope = parameter->gradient / BATCH + decay * parameter->value;
    parameter->gradient = 0;
    parameter->mean += 0.1 * (slope - parameter->mean);
    parameter->square += fmax(0.002, 1.0 / (step + 1)) * (slope * slope - parameter->square);
    parameter->value -=
        rate * (steps - step) / steps * parameter->mean / (sqrt(parameter->square) + 1e-9);
}

// As a weight, of which so many `units` make one.
static inline int16_t parameter_round(const Parameter *parameter, double units) {
    return (int16_t)lround(fmax(INT16_MIN, fmin(INT16_MAX, parameter->value * units)));
}

static inline double logistic(double log_odds) {
    return 1 / (1 + exp(-log_odds));
}

#endif
