#include "support/monkey.h"

static Input random_input(const World *world, Random *random) {
    const Game *game = world->game;
    int actions = 0, tools = game_tool_count(game), kind = random_below(random, 10);
    while (game->bindings[actions].key)
        actions++;
    Input input = {PRESS_ARROW};
    input.direction = random_below(random, FOUR_WAYS);
    input.held = random_percent(random, 10);
    input.at = point_of(world->level->size, random_below(random, size_area(world->level->size)));
    if (kind < 4) {
        input.key = PRESS_ENTER;
        input.clicked = true;
    } else if (kind < 6 && actions > 0) {
        input.key = game->bindings[random_below(random, actions)].key;
    } else if (kind < 7 && tools > 0) {
        input.key = '1' + random_below(random, tools);
    }
    return input;
}

const char *monkey_move(Match *match, View *view, Random *random, Command *sent) {
    const World *world = &match->world;
    bool by_turns = world->game->pace == PACE_TURNS;
    if (match_is_rivals_turn(match) || (!by_turns && random_percent(random, 50))) {
        match_tick(match, false);
        return NULL;
    }
    Command command = *sent = view_interpret(view, world, random_input(world, random));
    const char *refusal = match_command(match, command);
    const Action *action = game_action(world->game, command.action);
    if (by_turns && !refusal && action && !action->free)
        match_end_turn(match);
    return refusal;
}

static int random_argument(const Argument *argument, Random *random) {
    int least = argument->least, most = argument->most;
    for (int choice = 0; argument->choices && argument->choices[choice]; choice++)
        most = choice;
    int slack = random_percent(random, 5);
    return random_between(random, least - slack, most + slack);
}

Command monkey_command(const World *world, Random *random) {
    const Action *actions = world->game->actions;
    int count = 0;
    while (actions[count].id)
        count++;
    int chosen = random_below(random, count + 1);
    const Action *action = chosen < count ? &actions[chosen] : action_find(actions, ACTION_WAIT);
    Command command = {action->id};
    int *field = &command.value;
    for (int index = 0; index < MOST_ARGUMENTS; index++) {
        const Argument *argument = &action->arguments[index];
        if (argument->kind == ARGUMENT_POINT || argument->kind == ARGUMENT_SQUARE) {
            command.at.x = random_between(random, -1, world->level->size.width);
            command.at.y = random_between(random, -1, world->level->size.height);
        } else if (argument->kind != ARGUMENT_NONE) {
            *field = random_argument(argument, random);
            field = &command.option;
        }
    }
    return command;
}
