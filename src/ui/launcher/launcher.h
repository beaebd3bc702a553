// The launcher: a menu of games beside a live autopilot preview.
#ifndef UI_LAUNCHER_LAUNCHER_H
#define UI_LAUNCHER_LAUNCHER_H

#include "ui/app.h"

void launcher_run(App *app, const Setup *base);

#endif
