#include "cli/solution.h"

#include <string.h>

static void take_down(void *listener, Command command) {
    Solution *solution = listener;
    Command *last = solution->count ? &solution->commands[solution->count - 1] : NULL;
    const Argument *ticks = game_action(solution->game, ACTION_WAIT)->arguments;
    if (last && last->action == ACTION_WAIT && command.action == ACTION_WAIT &&
        last->value < ticks->most) {
        last->value++;
        return;
    }
    solution->commands =
        arena_grow(&solution->arena, solution->commands, solution->count, sizeof command);
    solution->commands[solution->count++] = command;
}

void solution_follow(Solution *solution, Match *match) {
    solution->game = match->world.game;
    match->overhear = take_down;
    match->listener = solution;
}

void solution_free(Solution *solution) {
    arena_free(&solution->arena);
    *solution = (Solution){0};
}

Supplies solution_list_supplies(const World *opening) {
    const Game *game = opening->game;
    Supplies supplies = {0};
    for (const Action *action = game->actions; game->supply && action->id; action++) {
        int choices = max_int(1, word_count_choices(action->arguments[0].choices));
        for (int choice = 0; choice < choices; choice++) {
            const char *name = game->supply(opening, (Command){action->id, .value = choice});
            if (name && supplies.count < MOST_SUPPLIES)
                supplies.names[supplies.count++] = name;
        }
    }
    return supplies;
}

void solution_strike_out(const Solution *solution, const World *opening, Supplies *unneeded) {
    for (int step = 0; step < solution->count && unneeded->count > 0; step++) {
        const char *used = opening->game->supply(opening, solution->commands[step]);
        int kept = 0;
        for (int index = 0; index < unneeded->count; index++)
            if (!used || strcmp(unneeded->names[index], used) != 0)
                unneeded->names[kept++] = unneeded->names[index];
        unneeded->count = kept;
    }
}
