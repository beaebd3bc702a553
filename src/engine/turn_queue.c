#include "engine/turn_queue.h"

#include <string.h>

// The way that it will be going after the turns that are waiting.
static Direction last_heading(Steered steered) {
    const TurnQueue *turns = steered.turns;
    return turns->count ? (Direction)turns->ways[turns->count - 1] : steered.heading;
}

static bool goes_straight_on(Steered steered, Direction way) {
    return !steered.is_at_rest && way == last_heading(steered);
}

static bool reverses(Steered steered, Direction way) {
    return steered.has_neck && way == direction_opposite(last_heading(steered));
}

bool turn_queue_would_add(Steered steered, Direction way) {
    return !goes_straight_on(steered, way) && !reverses(steered, way) &&
           steered.turns->count < MOST_TURNS;
}

const char *turn_queue_steer(Steered steered, Direction way, const char *no_reversing) {
    if (turn_queue_would_add(steered, way))
        steered.turns->ways[steered.turns->count++] = way;
    else if (!goes_straight_on(steered, way))
        return reverses(steered, way) ? no_reversing : "Enough turns are waiting already.";
    return NULL;
}

const char *turn_queue_cancel(TurnQueue *turns) {
    if (!turns->count)
        return "No turn is waiting.";
    turns->count = 0;
    return NULL;
}

Direction turn_queue_next(const TurnQueue *turns, Direction heading) {
    return turns->count ? (Direction)turns->ways[0] : heading;
}

Direction turn_queue_take(TurnQueue *turns, Direction heading) {
    Direction way = turn_queue_next(turns, heading);
    if (turns->count)
        memmove(turns->ways, turns->ways + 1, (size_t)--turns->count * sizeof *turns->ways);
    return way;
}

void turn_queue_write(const TurnQueue *turns, Json *json) {
    json_begin_array(json, "turns");
    for (int turn = 0; turn < turns->count; turn++)
        json_text(json, NULL, direction_names[turns->ways[turn]]);
    json_end_array(json);
}
