#include "ui/launcher_state.h"

const Game *launcher_game(const Launcher *launcher) {
    return catalog[launcher->game].game;
}

const Setting *launcher_setting(const Game *game) {
    for (const Setting *setting = game->settings; setting->key; setting++)
        if (setting->in_launcher)
            return setting;
    return NULL;
}

bool launcher_has_won(const Progress *progress, const Game *game, const char *level) {
    const Setting *setting = launcher_setting(game);
    const Record *record = progress_find(progress, game->name, level, false);
    for (int choice = 0; setting && setting->choices[choice] && !(record && record->won);
         choice++) {
        char key[LEVEL_TEXT_BYTES];
        snprintf(key, sizeof key, "%s" APP_SETTING_IN_KEY, level, setting->key,
                 setting->choices[choice]);
        record = progress_find(progress, game->name, key, false);
    }
    return record && record->won;
}
