// The program on a terminal, from taking it over to giving it back.
#ifndef UI_PROGRAM_H
#define UI_PROGRAM_H

#include "ui/app.h"

enum { PROGRAM_TROUBLE_BYTES = sizeof((Progress *)0)->trouble };

// `app` has its mode and any lessons. Runs until the player leaves; false if it could not start.
// `trouble` gets what should be said once the terminal is restored, or nothing.
bool program_run(App app, const Setup *setup, bool ascii, char trouble[PROGRAM_TROUBLE_BYTES]);

#endif
