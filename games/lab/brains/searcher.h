// The lab's brains differ only in which search they show and follow. Each runs all five, for the
// table that compares them.
#ifndef LAB_BRAINS_SEARCHER_H
#define LAB_BRAINS_SEARCHER_H

#include "engine/mind.h"

Command lab_searcher_choose(Mind *mind, const World *world);

#endif
