#include "ui/app.h"

#include <stdlib.h>

// The day's seed is its date as a number, such as 20270104.
static bool append_day(const Setup *setup, const char *before, char plain[PATH_MAX]) {
    uint64_t year = setup->seed / 10000, month = setup->seed / 100 % 100, day = setup->seed % 100;
    bool is_a_day = setup->seed_is_fixed && year >= 2000 && year <= 2999 && month >= 1 &&
                    month <= 12 && day >= 1 && day <= 31;
    if (is_a_day)
        text_append(plain, PATH_MAX, "%s %d-%02d-%02d", before, (int)year, (int)month, (int)day);
    return is_a_day;
}

// Settings are part of the key, since a score made with 99 lives is not a best for the level.
static const char *finish_key(const LevelSource *source, char plain[PATH_MAX], char key[PATH_MAX]) {
    for (int index = 0; index < source->override_count; index++)
        text_append(plain, PATH_MAX, APP_SETTING_IN_KEY, source->overrides[index].key,
                    source->overrides[index].value);
    return text_trim(text_printable(key, PATH_MAX, plain));
}

Record app_record_for(const Session *session, bool assisted, char key[PATH_MAX]) {
    const LevelSource *source = &session->setup.source;
    const Game *game = source->game;
    char plain[PATH_MAX] = "";
    bool is_random = level_source_is_random(source);
    bool is_file = source->name && !is_random && !catalog_find_level(game, source->name);
    bool is_named = is_file ? realpath(source->name, plain) != NULL
                            : is_random && append_day(&session->setup, "daily", plain);
    if (!is_named)
        snprintf(plain, sizeof plain, "%s", session->level.id);
    return (Record){game->name, finish_key(source, plain, key), assisted,
                    .scoring = game->scoring_edition ? game->scoring_edition(&session->level) : 1};
}

Record app_record_for_run(const Setup *setup, bool assisted, char key[PATH_MAX]) {
    char plain[PATH_MAX] = "";
    if (!append_day(setup, "run", plain))
        text_append(plain, sizeof plain, "run");
    return (Record){setup->source.game->name, finish_key(&setup->source, plain, key), assisted};
}
