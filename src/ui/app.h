// What the launcher and the play screen share.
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

#define APP_SETTING_IN_KEY " --%s %s"
// The record for a level with these settings, with no result yet. Its level is written to `key`.
Record app_record_for(const Session *session, bool assisted, char key[PATH_MAX]);

#endif
