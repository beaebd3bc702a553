// The view's memory: which way the player's next job faces, and what would come of it.
#ifndef LEMMINGS_PREVIEW_H
#define LEMMINGS_PREVIEW_H

#include "engine/view.h"
#include "lemmings/future.h"

typedef struct {
    Future future;
    Budget budget;
    bool complete; // a large level is not followed to its end
} Outlook;

// A hire's flood, run again on the cave as it was then.
typedef struct {
    Colony *past;
    Hire hire;
    bool valid;
} Rerun;

typedef struct {
    int facing;
    uint64_t revision; // of the world
    bool as_is_foreseen;
    Outlook as_is;
    uint8_t *company; // for drawing: how many lemmings are on each tile
    Rerun rerun;

    // About what Enter would do.
    Command command;
    bool foreseen;
    const char *refusal;
    Job job;
    Outlook with_job;
    int taker; // or NOBODY
    Hire hire;
} Preview;

void lemmings_open_view(const World *world, View *view);
Command lemmings_interpret(const World *world, View *view, Input input);

// The view's preview, with whatever the world has outgrown forgotten.
Preview *lemmings_preview(const World *world, const View *view);
// The same, with one part brought up to date.
Preview *lemmings_preview_as_is(const World *world, const View *view);
Preview *lemmings_preview_enter(const World *world, const View *view);

// Leaves the flood in the dispatcher of `rerun->past`. False if the cave has since changed too
// much.
bool lemmings_rerun(Rerun *rerun, const Colony *colony, const Hire *hire);

#endif
