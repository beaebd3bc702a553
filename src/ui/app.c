#include "ui/app.h"

#include <stdlib.h>

#include "core/day.h"
#include "ui/score_key.h"

bool app_is_a_day(const Setup *setup) {
    return setup->seed_is_fixed && day_is_valid(setup->seed);
}

// Settings are part of the key, since a score made with 99 lives is not a best for the level.
Record app_record_of(const Setup *setup, const char *level_id, char key[PATH_MAX]) {
    const LevelSource *source = &setup->source;
    char plain[PATH_MAX];
    if (level_source_is_random(source) && app_is_a_day(setup))
        snprintf(plain, sizeof plain, "daily %s", day_print(setup->seed).text);
    else if (!level_source_is_file(source) || !realpath(source->name, plain))
        snprintf(plain, sizeof plain, "%s", level_id);
    score_key_add_settings(plain, source);
    return (Record){source->game->name, text_trim(text_printable(key, PATH_MAX, plain))};
}
