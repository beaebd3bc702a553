#include "ui/launcher/launcher_state.h"

#include <string.h>

const Game *launcher_game(const Launcher *launcher) {
    return catalog[launcher->game].game;
}

const Setting *launcher_setting(const Game *game) {
    for (const Setting *setting = game->settings; setting->key; setting++)
        if (setting->in_launcher)
            return setting;
    return NULL;
}

static bool has_won_as(const Progress *progress, const Game *game, const char *key) {
    const Record *record = progress_seek(progress, (Record){game->name, key});
    for (; record && record < progress->records + progress->count && !record->assisted &&
           strcmp(record->game, game->name) == 0 && strcmp(record->level, key) == 0;
         record++)
        if (record->won)
            return true;
    return false;
}

bool launcher_has_won(const Progress *progress, const Game *game, const char *level) {
    const Setting *setting = launcher_setting(game);
    bool won = has_won_as(progress, game, level);
    for (int choice = 0; setting && setting->choices[choice] && !won; choice++)
        won = has_won_as(
            progress, game,
            text_of("%s" APP_SETTING_IN_KEY, level, setting->key, setting->choices[choice]).text);
    return won;
}
