// The view's memory: which way the player's next job faces, and what would come of it.
#ifndef LEMMINGS_VIEW_VIEW_H
#define LEMMINGS_VIEW_VIEW_H

#include "engine/scene.h"
#include "lemmings/agents/rerun.h"
#include "lemmings/brains/mind.h"

enum { AGENT_DISPATCHER }; // the lemmings follow

typedef struct {
    int facing;
    uint64_t revision; // of the world
    Budget budget;     // a large level is not followed to its end
    bool as_is_foreseen, as_is_planned;
    Future as_is;
    bool has_focus;
    Point focus;         // for the next frame
    uint8_t *company;    // for drawing
    LemmingsState *past; // for the field layer, with the flood of `flooded`
    Hire flooded;
    LemmingsState *scratch;
    bool is_surveyed; // the scratch's flood is from the free lemmings
    Minutes compared;
    RoundTotal totals[DISPATCH_RULES];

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
    const Lemming *inspected;   // NULL while the autopilot or the dispatcher is
    const LemmingsView *offer;  // set while a person could post a job at the cursor
    const Job *pointed_at;      // the job under a person's cursor, if any
    const LemmingsMind *solver; // set while its search or its plan is on show
    const Briefing *briefing;   // set while the autopilot follows a plan that has jobs
    const Lemming *chosen;      // the one that the words are about, if any
} LemmingsPicture;

typedef struct {
    Job job;
    int number;
} NumberedJob;

void lemmings_open_view(const World *world, View *view);
Point lemmings_focus(const Scene *scene);
// The view's memory, with whatever the world has outgrown forgotten.
LemmingsView *lemmings_view(const World *world, const View *view);
// What will happen if the player does nothing.
const Future *lemmings_outlook(const World *world, const View *view);
// The same, but with the rest of the autopilot's plan if it is following one.
const Future *lemmings_forecast(const LemmingsPicture *picture);
// Starts one of the view's futures, with a fresh budget.
void lemmings_look_ahead(LemmingsView *preview, Future *future, const LemmingsState *colony);

// The first step of the solver's plan that has not been carried out.
int lemmings_next_step(const Scene *scene);
// Whether the panel and the x-ray are about the solver, which they are not if its jobs are none,
// or few among many gems.
bool lemmings_inspects_solver(const Scene *scene);
// From 1: its place in the order in which the jobs will start. Those that never will come last.
int lemmings_job_number(const LemmingsPicture *picture, const Job *job);
// The posted jobs, by number. Returns how many.
int lemmings_list_posted(const LemmingsPicture *picture, NumberedJob jobs[MAX_POSTED]);

#endif
