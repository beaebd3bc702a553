// Hands the terminal to whatever the launcher was asked for, and takes in what came of it.
#ifndef UI_LAUNCHER_LAUNCHES_H
#define UI_LAUNCHER_LAUNCHES_H

#include "ui/launcher/launcher_state.h"

void launcher_launch(Launcher *launcher, Launch how);

#endif
