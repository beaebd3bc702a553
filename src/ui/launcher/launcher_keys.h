// What keys and clicks do on the launcher's first screen and in its list of levels.
#ifndef UI_LAUNCHER_LAUNCHER_KEYS_H
#define UI_LAUNCHER_LAUNCHER_KEYS_H

#include "ui/launcher/launcher_state.h"

// The screen's `take`, whose `self` is the Launcher.
Leftover launcher_take(void *self, Press press);

#endif
