// A running mean and spread (Welford's method), in constant memory; and error bars.
#ifndef CLI_STATISTICS_H
#define CLI_STATISTICS_H

#include <math.h>

typedef struct {
    double count, mean, squares;
} Statistic;

static inline void statistic_add(Statistic *statistic, double value) {
    double surprise = value - statistic->mean;
    statistic->mean += surprise / ++statistic->count;
    statistic->squares += surprise * (value - statistic->mean);
}

static inline double statistic_deviation(const Statistic *statistic) {
    return statistic->count > 1 ? sqrt(statistic->squares / (statistic->count - 1)) : 0;
}

static inline double statistic_standard_error(const Statistic *statistic) {
    return statistic_deviation(statistic) / sqrt(statistic->count);
}

typedef struct {
    double least, most;
} Interval;

// Wilson's 95% interval for a share seen in so many trials. Unlike the share give or take two
// standard errors, it has a width even when every trial went the same way.
static inline Interval statistic_likely_share(double share, double trials) {
    double spread = 1.96 * 1.96 / trials;
    double middle = (share + spread / 2) / (1 + spread);
    double reach = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return (Interval){fmax(0, middle - reach), fmin(1, middle + reach)};
}

#endif
