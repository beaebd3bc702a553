// A round of hiring, as its x-rays show it: lemmings have letters, and jobs have numbers.
#ifndef LEMMINGS_VIEW_ROUND_H
#define LEMMINGS_VIEW_ROUND_H

#include "engine/scene.h"
#include "lemmings/agents/rerun.h"

// Run again from the colony's minutes, in the x-ray's arena. NULL if the cave has changed too much.
LemmingsState *round_replay(const Scene *scene, Xray *xray, const LemmingsState *colony,
                            DispatchRule rule, AssignmentWatch *watch);
Tag round_worker_tag(int worker, bool stands_out);
Tag round_job_tag(int job, bool stands_out);
// The cave, the candidates and the jobs, with one of each standing out unless it is NOBODY.
void round_draw(Scene *scene, const LemmingsState *round, int worker, int job);
// The worker's shortest walk to the job, if it has one.
void round_draw_walk(Board *board, const LemmingsState *round, int worker, int job,
                     const Glyph *glyph);

#endif
