// Seeded random numbers (SplitMix64), the same on every machine.
//
// Draw one number per statement: compilers evaluate f(next(), next()) in different orders.
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// Different streams of one seed are unrelated, so a brain's dice say nothing of the game's.
static inline Random random_seeded(uint64_t seed, uint64_t stream) {
    Random mixer = {seed};
    mixer.state = random_next(&mixer) ^ stream;
    return (Random){random_next(&mixer)};
}

// From 0 to bound - 1. The bound must be positive.
static inline int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

// From low to high, both included.
static inline int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static inline bool random_percent(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

static inline void random_shuffle(Random *random, int32_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int chosen = random_below(random, last + 1);
        int32_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}

#endif
