#include "ui/program.h"
#include "ui/score_key.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "ui/editor/editor.h"
#include "ui/launcher/launcher.h"
#include "ui/play/play.h"
#include "ui/run/run_entry.h"
#include "ui/tour/tour.h"

// Large tables cost nothing until they are touched, but only if they come fresh from the system.
// Left alone, glibc soon starts to reuse the last game's, and must then clear every page.
static void keep_memory_lean(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 64 << 10);
#endif
}

static void say_farewell(const App *app) {
    char safe[sizeof app->farewell];
    if (app->farewell[0])
        fprintf(stderr, "gridwit: %s\n", text_printable(safe, sizeof safe, app->farewell));
}

bool program_run(App app, const Setup *setup, bool ascii, char trouble[PROGRAM_TROUBLE_BYTES]) {
    const char *unusable;
    app.terminal = terminal_open(ascii, &unusable);
    trouble[0] = '\0';
    if (!app.terminal) {
        text_append(trouble, PROGRAM_TROUBLE_BYTES, "%s", unusable);
        return false;
    }
    app.edit_level = editor_run_on_level;
    keep_memory_lean();
    progress_open(&app.progress);
    score_key_gather(&app.progress);
    library_open(&app.library);

    Setup current = *setup;
    Problems problems;
    bool ran = true;
    if (app.mode == APP_LAUNCHER)
        launcher_run(&app, setup);
    else if (app.mode == APP_TOUR)
        tour_run(&app);
    else if (app.mode == APP_EDITOR)
        editor_run(&app, app.draft, app.draft_is_new);
    else if (app.mode == APP_RUN)
        ran = run_enter(&app, &current, &problems);
    else
        ran = play_run(&app, &current, &problems);

    library_close(&app.library);
    progress_close(&app.progress);
    terminal_close(app.terminal);
    say_farewell(&app);
    if (ran)
        text_append(trouble, PROGRAM_TROUBLE_BYTES, "%s", app.progress.trouble);
    else
        problems_summarise(&problems, level_source_name(&setup->source), trouble,
                           PROGRAM_TROUBLE_BYTES);
    return ran;
}
