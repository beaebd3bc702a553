// A blackboard: what an agent knows. Its senses write facts there and its decisions read nothing
// else, so it cannot act on what it has not perceived.
#ifndef AI_BLACKBOARD_H
#define AI_BLACKBOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { BLACKBOARD_KEYS = 10 };

// Empty when zeroed. The agent's owner says what the keys mean.
typedef struct {
    uint32_t known; // a bit for each key
    int32_t values[BLACKBOARD_KEYS];
    int32_t written[BLACKBOARD_KEYS];
} Blackboard;

static inline void blackboard_write(Blackboard *board, int key, int32_t value, int32_t now) {
    board->known |= 1U << key;
    board->values[key] = value;
    board->written[key] = now;
}

static inline void blackboard_forget(Blackboard *board, int key) {
    board->known &= ~(1U << key);
}

static inline bool blackboard_knows(const Blackboard *board, int key) {
    return board->known >> key & 1;
}

// Of a fact that is known.
static inline int32_t blackboard_age(const Blackboard *board, int key, int32_t now) {
    return now - board->written[key];
}

#endif
