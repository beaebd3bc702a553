#include "ai/state_machine.h"

int state_machine_step(const StateMachine *machine, int state, Trigger *holds, void *agent,
                       MachineTrace *trace) {
    uint32_t visited = 1U << state;
    trace->start = state;
    trace->count = 0;
    for (int index = 0; index < machine->arrow_count && state != MACHINE_EXIT; index++) {
        Arrow arrow = machine->arrows[index];
        if (arrow.from != state || (arrow.to != MACHINE_EXIT && visited >> arrow.to & 1))
            continue;
        bool taken = holds(agent, index, state != trace->start);
        trace->arrows[trace->count] = (uint8_t)index;
        trace->taken[trace->count++] = taken;
        if (taken) {
            state = arrow.to;
            visited |= state == MACHINE_EXIT ? 0 : 1U << state;
            index = -1; // begin again, with the new state's arrows
        }
    }
    return state;
}
