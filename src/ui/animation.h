// Cuts the time between two ticks into steps, in which sprites walk from tile to tile.
#ifndef UI_ANIMATION_H
#define UI_ANIMATION_H

#include "core/clock.h"
#include "engine/picture/board.h"

// Zeroed, it stands still.
typedef struct {
    int64_t tick;
    Microseconds began;
    int phases_left;
} Animation;

// Into how many steps a movement of that duration is cut, on this board.
int animation_count_steps(const Board *board, Microseconds duration);
// Brings it up to the present, for a board as it was last drawn. A `duration` of zero ends the
// tick's movement at once. Returns when the next step is due, or NEVER.
Microseconds animation_run(Animation *animation, const Board *board, int64_t tick,
                           Microseconds duration, bool *changed);

static inline int animation_phase(const Animation *animation) {
    return PHASES - animation->phases_left;
}

#endif
