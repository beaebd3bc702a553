// A running mean and spread (Welford's method), in constant memory.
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

#endif
