#include "ui/animation.h"

enum { MOST_STEPS = 6 };
#define SHORTEST_STEP (30 * MILLISECOND)

int animation_count_steps(const Board *board, Microseconds duration) {
    int side = board->scale.pixels.width;
    if (!board_is_painted(board) || side <= 2)
        return 1;
    return clamp_int((int)(duration / SHORTEST_STEP), 1, min_int(side, MOST_STEPS));
}

Microseconds animation_run(Animation *animation, const Board *board, int64_t tick,
                           Microseconds duration, bool *changed) {
    Microseconds now = clock_now();
    if (tick != animation->tick)
        *animation = (Animation){tick, now, tick > animation->tick ? PHASES : 0};
    int steps = animation_count_steps(board, duration), step = steps;
    if (animation->phases_left > 0 && now - animation->began < duration)
        step = 1 + (int)((now - animation->began) * steps / duration);
    int phases_left = PHASES - PHASES * step / steps;
    *changed |= board->moves && phases_left != animation->phases_left;
    animation->phases_left = phases_left;
    return step < steps ? animation->began + duration * step / steps + 1 : NEVER;
}
