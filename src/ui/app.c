#include "ui/app.h"

#include <stdlib.h>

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
    int edition =
        source->game->scoring_edition ? source->game->scoring_edition(&session->level) : 1;
    if (edition > 1)
        text_append(plain, sizeof plain, APP_EDITION_IN_KEY, edition);
    return (Record){source->game->name, text_trim(text_printable(key, PATH_MAX, plain)), assisted};
}
