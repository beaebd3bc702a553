// Steering something that never stops. Turns wait here, so that quick keys are all taken, one a
// move.
#ifndef ENGINE_TURN_QUEUE_H
#define ENGINE_TURN_QUEUE_H

#include "core/json.h"

enum { MOST_TURNS = 3 };

// Empty when zeroed.
typedef struct {
    int32_t count, ways[MOST_TURNS];
} TurnQueue;

typedef struct {
    TurnQueue *turns;
    Direction heading;
    bool has_neck;   // so it cannot reverse
    bool is_at_rest; // so even its present heading is worth a key
} Steered;

// NULL if the turn now waits, or is no turn at all; otherwise why not, which may be `no_reversing`.
const char *turn_queue_steer(Steered steered, Direction way, const char *no_reversing);
bool turn_queue_would_add(Steered steered, Direction way);
// NULL, or why not.
const char *turn_queue_cancel(TurnQueue *turns);
// The way of the next move, which `take` also removes.
Direction turn_queue_next(const TurnQueue *turns, Direction heading);
Direction turn_queue_take(TurnQueue *turns, Direction heading);
// As the key "turns".
void turn_queue_write(const TurnQueue *turns, Json *json);

#endif
