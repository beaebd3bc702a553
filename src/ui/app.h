// What the launcher and the play screen share.
#ifndef UI_APP_H
#define UI_APP_H

#include "engine/lesson.h"
#include "engine/level/draft.h"
#include "engine/progress.h"
#include "ui/library.h"
#include "ui/session.h"

typedef enum { APP_LAUNCHER, APP_GAME, APP_DEMO, APP_TOUR, APP_EDITOR } AppMode;

typedef struct {
    Lesson *lessons;
    int count;
} Syllabus;

typedef struct {
    AppMode mode;
    Terminal *terminal;
    Progress progress;
    Library library;
    Syllabus syllabus; // the lessons that were asked for, if any
    Draft *draft;      // of APP_EDITOR
    bool draft_is_new;
} App;

#define APP_SETTING_IN_KEY " --%s %s"
// The record for a level with these settings, with no result yet. Its level is written to `key`.
// A generated level whose chosen seed is a date is that day's game, "daily 2027-01-04".
Record app_record_for(const Session *session, bool assisted, char key[PATH_MAX]);
// Likewise for a whole run, "run", or the day's, "run 2027-01-04". Its score is the stages won.
Record app_record_for_run(const Setup *setup, bool assisted, char key[PATH_MAX]);

#endif
