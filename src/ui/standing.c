#include "ui/standing.h"

#include <string.h>

#include "ui/app.h"

static const Record *if_of_level(const Progress *progress, const Record *record, Record which) {
    bool is_of_level = record && record < progress->records + progress->count &&
                       strcmp(record->game, which.game) == 0 &&
                       strcmp(record->level, which.level) == 0;
    return is_of_level ? record : NULL;
}

static const Record *first_of_level(const Progress *progress, Record which) {
    return if_of_level(progress, progress_seek(progress, (Record){which.game, which.level}), which);
}

static Medals medals_in(const Record *record, const Game *game) {
    Medals medals = 0;
    for (int medal = 0; game->goals && medal < MEDAL_COUNT; medal++)
        medals |= record_has_medal(record, medal_of(game, medal)->name) ? MEDAL_BIT(medal) : 0;
    return medals;
}

Standing standing_of(const Progress *progress, const Game *game, Record which) {
    Standing standing = {0};
    int today = record_scoring(&which);
    for (const Record *record = first_of_level(progress, which); record;
         record = if_of_level(progress, record + 1, which)) {
        if (!record->assisted) {
            standing.is_won |= record->won;
            standing.medals |= medals_in(record, game);
        }
        if (record_scoring(record) == today)
            *(record->assisted ? &standing.assisted : &standing.best) = record;
        else if (record_scoring(record) < today &&
                 (!standing.outdated || standing.outdated->assisted == record->assisted))
            standing.outdated = record;
    }
    return standing;
}

bool standing_exists(const Progress *progress, Record which) {
    return first_of_level(progress, which) != NULL;
}

bool standing_is_won(const Progress *progress, const Game *game, const char *level) {
    const Setting *setting = library_main_choice(game);
    bool is_won = standing_of(progress, game, (Record){game->name, level}).is_won;
    for (int choice = 0; setting && setting->choices[choice] && !is_won; choice++) {
        char key[PATH_MAX];
        snprintf(key, sizeof key, "%s" APP_SETTING_IN_KEY, level, setting->key,
                 setting->choices[choice]);
        is_won = standing_of(progress, game, (Record){game->name, key}).is_won;
    }
    return is_won;
}
