// A state machine: a state a line, and to their right a column for each arrow.
#ifndef ENGINE_PICTURE_PAINT_MACHINE_H
#define ENGINE_PICTURE_PAINT_MACHINE_H

#include "ai/state_machine.h"
#include "engine/picture/pen.h"

typedef struct {
    const StateMachine *machine;
    const char *states[MACHINE_MAX_STATES], *triggers[MACHINE_MAX_ARROWS];
    const MachineTrace *trace;
    int tried; // how much of the trace to show
} MachinePicture;

// The state that the machine is in by then, or MACHINE_EXIT.
int paint_machine_state(const MachinePicture *picture);
// With that state lit, and the arrows that led to it.
void paint_machine(Pen *pen, const MachinePicture *picture);
// The arrows tried so far, a line each, with their answers.
void paint_machine_trials(Pen *pen, const MachinePicture *picture);

#endif
