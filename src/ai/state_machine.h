// A finite state machine: an agent is in one state at a time, and leaves it by the first of its
// arrows whose trigger holds. What a state does, and what a trigger means, are the caller's.
#ifndef AI_STATE_MACHINE_H
#define AI_STATE_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

enum { MACHINE_MAX_STATES = 32, MACHINE_MAX_ARROWS = 96, MACHINE_EXIT = -1 };

typedef struct {
    int from, to; // `to` may be MACHINE_EXIT
} Arrow;

typedef struct {
    const Arrow *arrows; // of two out of one state, the earlier has priority
    int arrow_count, state_count;
} StateMachine;

// `just_entered` is set for a state that was reached in this same step.
typedef bool Trigger(void *agent, int arrow, bool just_entered);

// The arrows that one step tried, in order.
typedef struct {
    int start, count;
    uint8_t arrows[MACHINE_MAX_ARROWS];
    bool taken[MACHINE_MAX_ARROWS];
} MachineTrace;

// Follows arrows until none holds, and returns the state that it ends in. No state is entered twice
// in a step, so that triggers which disagree cannot keep it going round.
int state_machine_step(const StateMachine *machine, int state, Trigger *holds, void *agent,
                       MachineTrace *trace);

#endif
