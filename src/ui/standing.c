#include "ui/standing.h"

#include <string.h>

#include "ui/score_key.h"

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

static bool wins_level(const Record *record, const Game *game, const char *level) {
    const char *rest = record->level + strlen(level);
    if (!record->won || record->assisted || (rest[0] && rest[0] != ' '))
        return false;
    return score_key_is_no_easier(game, record->level) ||
           (record->won_in_format_1 && score_key_has_only_main_choice(game, record->level));
}

// The keys that start with the level's name stand together.
bool standing_is_won(const Progress *progress, const Game *game, const char *level) {
    for (const Record *record = progress_seek(progress, (Record){game->name, level});
         record && record < progress->records + progress->count &&
         strcmp(record->game, game->name) == 0 && strncmp(record->level, level, strlen(level)) == 0;
         record++)
        if (wins_level(record, game, level))
            return true;
    return false;
}
