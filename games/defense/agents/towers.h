// Towers choosing and hitting creeps, at a cost linear in both.
#ifndef DEFENSE_AGENTS_TOWERS_H
#define DEFENSE_AGENTS_TOWERS_H

#include "defense/rules/state.h"

// Every loaded tower fires. The killed stay in the list, with no health left.
void defense_fire(DefenseState *state);

#endif
