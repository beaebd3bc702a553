// The program on a terminal, and what its screens share.
#ifndef UI_APP_H
#define UI_APP_H

#include "engine/progress.h"
#include "ui/library.h"
#include "ui/session.h"

typedef enum { APP_LAUNCHER, APP_GAME, APP_DEMO } AppMode;

typedef struct {
    AppMode mode;
    Terminal *terminal;
    Progress progress;
    Library library;
} App;

enum { APP_TROUBLE_BYTES = sizeof((Progress *)0)->trouble };

// Runs until the player leaves; false if it could not start. `trouble` gets what should be said
// once the terminal is restored, or nothing.
bool app_run(AppMode mode, const Setup *setup, bool ascii, char trouble[APP_TROUBLE_BYTES]);

#define APP_SETTING_IN_KEY " --%s %s"
// The record for a level with these settings, with no result yet. Its level is written to `key`.
Record app_record_for(const Session *session, bool assisted, char key[PATH_MAX]);

#endif
