// The view's memory: which way the player's next job faces, and what would come of it.
#ifndef LEMMINGS_VIEW_VIEW_H
#define LEMMINGS_VIEW_VIEW_H

#include "lemmings/brains/mind.h"
#include "lemmings/view/xray.h"

typedef struct {
    int facing;
    uint64_t revision; // of the world
    Budget budget;     // a large level is not followed to its end
    bool as_is_foreseen;
    Future as_is;
    uint8_t *company; // for drawing: how many lemmings are on each tile
    Rerun rerun;

    // About what Enter would do.
    Command command;
    bool foreseen;
    const char *refusal;
    Job job;
    Future with_job;
    int taker; // or NOBODY
    Hire hire;
} LemmingsView;

// What one frame shows.
typedef struct {
    Scene *scene;
    const LemmingsState *colony;
    const Lemming *inspected;   // NULL while the dispatcher, agent 0, is
    const LemmingsView *offer;  // set while a person could post a job at the cursor
    const Job *pointed_at;      // the job under a person's cursor, if any
    const LemmingsMind *solver; // set while its search or its plan is on show
} LemmingsPicture;

void lemmings_open_view(const World *world, View *view);
Point lemmings_focus(const World *world, const View *view);
// The view's memory, with whatever the world has outgrown forgotten.
LemmingsView *lemmings_view(const World *world, const View *view);
// What will happen if the player does nothing.
const Future *lemmings_outlook(const World *world, const View *view);
// Starts one of the view's futures, with a fresh budget.
void lemmings_look_ahead(LemmingsView *preview, Future *future, const LemmingsState *colony);

#endif
