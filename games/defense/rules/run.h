// A run: siege after siege, on the lives that are left.
#ifndef DEFENSE_RULES_RUN_H
#define DEFENSE_RULES_RUN_H

#include "engine/run_rules.h"

extern const RunRules defense_run;

#endif
