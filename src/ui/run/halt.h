// The screen between the stages of a run. Before the first it gives the terms, after a win the
// shop, and after a loss the final card. The next stage is made while the player reads.
#ifndef UI_RUN_HALT_H
#define UI_RUN_HALT_H

#include "ui/run/halt_state.h"

// `ended` is the stage just played, or NULL before the first. Purchases change `run`. False if the
// player leaves; otherwise, unless the run is over, `next` is the next stage, with its text in the
// arena.
bool halt_run(App *app, Run *run, const Match *ended, Till till, Setup *next, Arena *arena);

#endif
