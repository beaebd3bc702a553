#include "ui/launcher/launcher_state.h"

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
    for (int edition = 1; edition <= APP_NEWEST_EDITION; edition++) {
        char whole[LEVEL_TEXT_BYTES] = "";
        text_append(whole, sizeof whole, "%s", key);
        if (edition > 1)
            text_append(whole, sizeof whole, APP_EDITION_IN_KEY, edition);
        const Record *record = progress_find(progress, game->name, whole, false);
        if (record && record->won)
            return true;
    }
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
