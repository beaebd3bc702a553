// A search run again and recorded, for the x-ray.
#ifndef TICTACTOE_VIEW_TAPE_H
#define TICTACTOE_VIEW_TAPE_H

#include "engine/xray.h"
#include "tictactoe/brains/mind.h"

enum {
    STEP_BEGIN = XRAY_FIRST_OWN, // of a phase
    STEP_DOWN,
    STEP_CUTOFF, // just before the step up from the position where it happened
    STEP_UP,
    STEP_PORTRAYED, // of a brain that grows no tree
    STEP_CHOICE,
};

enum { NO_FRAME = -1 };

// What goes with each XrayStep.
typedef struct {
    MinimaxStep step;
    uint8_t kind, phase;
    int parent;  // the step down to the position where this step's move is made
    int sibling; // the last step up to that position before this one
} Frame;

typedef struct {
    TictactoeMind thought; // with the analysis of the rerun
    Frame *frames;
    int count;
    int deepest; // ply on the tape; a search too long to record loses its lowest levels
} Tape;

// Leaves a Tape in `xray->memory`. The thought must have a choice.
void tape_record(const TictactoeMind *thought, Xray *xray);

#endif
