// A run on the screen: its terms, then the play screen for each stage, with a halt between stages.
#ifndef UI_RUN_RUN_ENTRY_H
#define UI_RUN_RUN_ENTRY_H

#include "ui/app.h"

// Starts a run with the setup's game, settings and seed. False if those are refused.
bool run_enter(App *app, Setup *setup, Problems *problems);

#endif
