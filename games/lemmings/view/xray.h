// The flood from a job, run again on the cave as it was when the job was given out.
#ifndef LEMMINGS_VIEW_XRAY_H
#define LEMMINGS_VIEW_XRAY_H

#include "engine/scene.h"
#include "lemmings/rules/state.h"

typedef struct {
    LemmingsState *past;
    Hire hire;
    bool valid;
} Rerun;

// Leaves the flood in `rerun->past`. False if the cave has since changed too much.
bool lemmings_rerun(Rerun *rerun, const LemmingsState *colony, const Hire *hire);
// The lemming most recently chosen by a search, or NOBODY.
int lemmings_last_searched(const LemmingsState *colony);
// A stand-in for a job that has no worker, whose flood goes as far as it can.
Hire lemmings_vacancy(const LemmingsState *colony, const Job *job);

const char *lemmings_xray(const Scene *scene, Xray *xray);
void lemmings_draw_xray(Scene *scene);

#endif
