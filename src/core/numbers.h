// Small integer helpers.
#ifndef CORE_NUMBERS_H
#define CORE_NUMBERS_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline int sign_int(int value) {
    return (value > 0) - (value < 0);
}

// The remainder that is never negative, for stepping round a list in either direction.
static inline int wrap_int(int value, int count) {
    return (value % count + count) % count;
}

static inline int divide_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

#endif
