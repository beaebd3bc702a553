// The places that matter: where the solver thinks of posting a job.
#ifndef LEMMINGS_BRAINS_SOLVER_SITES_H
#define LEMMINGS_BRAINS_SOLVER_SITES_H

#include "lemmings/rules/future.h"

enum { MAX_IDEAS = 1 << 15 };

// Lists the jobs worth trying next, in a future that has run its course. Returns how many.
int sites_list_ideas(const Future *future, Command ideas[MAX_IDEAS]);
// Lists each skill in the present's stock on each tile where that future has or could have a
// lemming, and every rate.
int sites_list_everything(const Future *future, const LemmingsState *present,
                          Command ideas[MAX_IDEAS]);

#endif
