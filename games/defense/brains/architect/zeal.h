// How keenly a brain builds its maze, and how the architect's rehearsals of each way went.
#ifndef DEFENSE_BRAINS_ARCHITECT_ZEAL_H
#define DEFENSE_BRAINS_ARCHITECT_ZEAL_H

#include <stdbool.h>
#include <stdint.h>

// With none, the maze is set aside and guns may go anywhere, which is how the greedy brain plays.
typedef enum { ZEAL_NONE, ZEAL_SPARING, ZEAL_USUAL, ZEAL_EAGER, ZEALS } Zeal;

// How a rehearsed game ended.
typedef struct {
    Zeal zeal;
    int lives; // 0 if it was lost
    int waves_called;
    int64_t earned;
} Ending;

typedef struct {
    Ending endings[ZEALS]; // in the order tried
    int count;
    int waves_seen;   // when it was held
    bool is_stale;    // someone else has played since
    bool is_too_slow; // a game on this level takes too long to rehearse
} Review;

#endif
