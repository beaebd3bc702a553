// Dogs and rats steer: they pick each step by where it leads, with no plan.
#ifndef STEALTH_AGENTS_ANIMALS_H
#define STEALTH_AGENTS_ANIMALS_H

#include "stealth/rules/state.h"

void stealth_run_dog(Actor actor);
void stealth_run_rat(Actor actor);

#endif
