#include "engine/game.h"

#include <strings.h>

const Action *game_action(const Game *game, int id) {
    return action_find(game->actions, id);
}

const Binding *game_binding(const Game *game, Key key) {
    for (const Binding *binding = game->bindings; binding->key; binding++)
        if (binding->key == key)
            return binding;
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

Text game_name_brains(const Game *game) {
    Text names = {""};
    for (const Brain *brain = game->brains; brain->name; brain++)
        text_append(names.text, sizeof names.text, "%s%s", brain == game->brains ? "" : ", ",
                    brain->name);
    return names;
}
