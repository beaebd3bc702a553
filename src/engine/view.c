#include "engine/view.h"

void view_open(View *view, const World *world) {
    Size size = world->level->size;
    *view = (View){world->game, .layers = world->game->play_layers,
                   .cursor = {size.width / 2, size.height / 2}};
    view->kept = ARENA_NEW(&view->arena, Afterimage);
    view->kept->trails = trails_new(&view->arena);
    if (world->game->open_view)
        world->game->open_view(world, view);
}

void view_close(View *view) {
    if (view->memory && view->game->close_view)
        view->game->close_view(view);
    view->memory = NULL;
    arena_free(&view->arena);
}

bool view_has_cursor(const View *view, const Game *game) {
    return game->has_cursor || view->aiming;
}

const char *const layer_names[LAYER_COUNT] = {"paths", "field", "view", "thoughts"};

bool layers_read(const char *letters, Layers *layers) {
    *layers = 0;
    for (; *letters; letters++) {
        int layer = 0;
        while (layer < LAYER_COUNT && layer_names[layer][0] != *letters)
            layer++;
        if (layer == LAYER_COUNT)
            return false;
        *layers |= LAYER_BIT(layer);
    }
    return true;
}

bool view_inspects_autopilot(const View *view, const Game *game) {
    return !game->has_agents || view->agent == AGENT_AUTOPILOT;
}

void view_inspect(View *view, const Game *game, int number) {
    view->agent = number > 0 || game->has_agents ? number - 1 : 0;
}

void view_inspect_next(View *view, const Game *game, int agents, int step) {
    int first = game->has_agents ? AGENT_AUTOPILOT : 0;
    view->agent = first + wrap_int(min_int(view->agent, agents - 1) + step - first, agents - first);
}

void view_follow_autopilot(View *view, const Game *game, bool autopilot) {
    if (game->has_agents && autopilot != (view->agent == AGENT_AUTOPILOT))
        view->agent = autopilot ? AGENT_AUTOPILOT : 0;
}

Command view_interpret(View *view, const World *world, Input input) {
    const Game *game = world->game;
    bool picks_tool = input.key >= '1' && input.key < '1' + game_tool_count(game);
    if (picks_tool)
        view->tool = input.key - '1';
    else if (input.key != PRESS_ARROW && !input.clicked && !game_binding(game, input.key))
        return (Command){0};

    if (view_has_cursor(view, game)) {
        Point to = input.clicked              ? input.at
                   : input.key == PRESS_ARROW ? point_step(view->cursor, input.direction)
                                              : view->cursor;
        if (size_contains(world->level->size, to))
            view->cursor = to;
        view->cursor_in_use = true;
        view->pointing = input.clicked;
    }
    if (!input.clicked)
        input.at = view->cursor;
    Command command = game->interpret(world, view, input);
    const Action *action = game_action(game, command.action);
    return input.dragged && action && !action->drags ? (Command){0} : command;
}
