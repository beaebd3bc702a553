// Random levels.
#ifndef LEMMINGS_LEVEL_GENERATE_H
#define LEMMINGS_LEVEL_GENERATE_H

#include "lemmings/rules/plan.h"

// What kind of cave to make. It must have room for the least number of jobs.
typedef struct {
    Size size;
    int least_jobs, most_jobs;
    int density;        // of obstacles: roughly the jobs that it would have with no limit
    int paired_percent; // of obstacles that take two jobs together
} CaveBrief;

// That of "random".
CaveBrief lemmings_usual_brief(Size asked);
// Also gives the plan that the level was built around, which the solver never sees. It lasts as
// long as the level.
void lemmings_design(Level *level, const CaveBrief *brief, Random *random, LemmingsPlan *plan);
void lemmings_generate(Level *level, Random *random);

#endif
