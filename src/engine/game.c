#include "engine/game.h"

#include <strings.h>

const Action *game_action(const Game *game, int id) {
    for (const Action *action = game->actions; id != NO_ACTION && action->key; action++)
        if (action->id == id)
            return action;
    return NULL;
}

const Action *game_action_on_key(const Game *game, Key key) {
    for (const Action *action = game->actions; action->key; action++)
        if (action->key == key)
            return action;
    return NULL;
}

const Brain *game_find_brain(const Game *game, const char *name) {
    for (const Brain *brain = game->brains; brain->name; brain++)
        if (strcasecmp(brain->name, name) == 0)
            return brain;
    return NULL;
}

const Brain *game_runner_up(const Game *game) {
    return &game->brains[max_int(0, game->default_brain - 1)];
}

int game_brain_count(const Game *game) {
    int count = 0;
    while (game->brains[count].name)
        count++;
    return count;
}

int game_tool_count(const Game *game) {
    int count = 0;
    while (game->tools && game->tools[count].name)
        count++;
    return count;
}

void game_name_brains(const Game *game, char *names, size_t size) {
    names[0] = '\0';
    for (const Brain *brain = game->brains; brain->name; brain++)
        text_append(names, size, "%s%s", brain == game->brains ? "" : ", ", brain->name);
}
