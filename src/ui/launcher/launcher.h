// The launcher. Its first screen has the games beside an autopilot at play, and one key leads to
// the chosen game's list of levels.
#ifndef UI_LAUNCHER_LAUNCHER_H
#define UI_LAUNCHER_LAUNCHER_H

#include "ui/app.h"

void launcher_run(App *app, const Setup *base);

#endif
