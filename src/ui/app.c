#include "ui/app.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "ui/launcher.h"
#include "ui/play.h"

// Large tables cost nothing until they are touched, but only if they come fresh from the system.
// Left alone, glibc soon starts to reuse the last game's, and must then clear every page.
static void keep_memory_lean(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 64 << 10);
#endif
}

bool app_run(AppMode mode, const Setup *setup, bool ascii, char trouble[APP_TROUBLE_BYTES]) {
    const char *unusable;
    App app = {mode, terminal_open(ascii, &unusable)};
    trouble[0] = '\0';
    if (!app.terminal) {
        text_append(trouble, APP_TROUBLE_BYTES, "%s", unusable);
        return false;
    }
    keep_memory_lean();
    progress_open(&app.progress);
    library_open(&app.library);

    Setup current = *setup;
    Problems problems;
    bool ran = true;
    if (mode == APP_LAUNCHER)
        launcher_run(&app, setup);
    else
        ran = play_run(&app, &current, &problems);

    library_close(&app.library);
    progress_close(&app.progress);
    terminal_close(app.terminal);
    if (ran)
        text_append(trouble, APP_TROUBLE_BYTES, "%s", app.progress.trouble);
    else
        problems_summarise(&problems, level_source_name(&setup->source), trouble,
                           APP_TROUBLE_BYTES);
    return ran;
}

// Settings are part of the key, since a score made with 99 lives is not a best for the level.
Record app_record_for(const Session *session, bool assisted, char key[PATH_MAX]) {
    const LevelSource *source = &session->setup.source;
    char plain[PATH_MAX];
    bool is_file = source->name && !level_source_is_random(source) &&
                   !catalog_find_level(source->game, source->name);
    if (!is_file || !realpath(source->name, plain))
        snprintf(plain, sizeof plain, "%s", session->level.id);
    for (int index = 0; index < source->override_count; index++)
        text_append(plain, sizeof plain, APP_SETTING_IN_KEY, source->overrides[index].key,
                    source->overrides[index].value);
    return (Record){source->game->name, text_trim(text_printable(key, PATH_MAX, plain)), assisted};
}
