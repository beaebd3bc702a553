// Fingerprints, for telling cheaply whether two things are the same.
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include "core/random.h"

// Folds a value into a hash. Order matters; to hash a set, add up the hashes of its members.
static inline uint64_t hash_fold(uint64_t hash, int value) {
    return random_next(&(Random){hash ^ (uint64_t)value});
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = hash_fold(hash, (unsigned char)*text);
    return hash;
}

#endif
