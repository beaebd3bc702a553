// Runs, whose caves the solver has looked over.
#ifndef LEMMINGS_BRAINS_VETTING_H
#define LEMMINGS_BRAINS_VETTING_H

#include "engine/run_rules.h"

extern const RunRules lemmings_run;

#endif
