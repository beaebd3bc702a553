// What the launcher and the play screen share.
#ifndef UI_APP_H
#define UI_APP_H

#include "engine/lesson.h"
#include "engine/level/draft.h"
#include "engine/progress.h"
#include "ui/library.h"
#include "ui/session.h"

typedef enum { APP_LAUNCHER, APP_GAME, APP_RUN, APP_DEMO, APP_TOUR, APP_EDITOR } AppMode;

typedef struct {
    Lesson *lessons;
    int count;
} Syllabus;

typedef struct App App;

struct App {
    AppMode mode;
    Terminal *terminal;
    Progress progress;
    Library library;
    Syllabus syllabus; // the lessons that were asked for, if any
    Draft *draft;      // of APP_EDITOR
    bool draft_is_new;
    char farewell[PATH_MAX + 200]; // said once the terminal has been given back
    // editor_run_on_level, for the play screen, which the editor is built on and so cannot name.
    bool (*edit_level)(App *app, const Setup *setup, char path[PATH_MAX], char *trouble,
                       size_t size);
};

// The record for a level with these settings, with no scoring or result yet. Its level is written
// to `key`. A generated level whose chosen seed is a date is that day's game, "daily 2027-01-04".
Record app_record_of(const Setup *setup, const char *level_id, char key[PATH_MAX]);

// Whether its seed was chosen, and is a date.
bool app_is_a_day(const Setup *setup);

#endif
