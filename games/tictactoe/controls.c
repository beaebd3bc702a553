// What the keys do: place a mark, change the players, and walk the tree.
#include "tictactoe/view.h"

void tictactoe_open_view(const World *world, View *view) {
    Desk *desk = view->memory = ARENA_NEW(&view->arena, Desk);
    walk_start(&desk->walk, NO_MOVE);
    view->cursor = (Point){(world->level->size.width - 1) / 2, (world->level->size.height - 1) / 2};
}

// The first press of a key of the tree only opens the panel, if that is shut.
static void walk_tree(View *view, Key key) {
    Walk *walk = &((Desk *)view->memory)->walk;
    if (!view_shows(view, LAYER_THOUGHTS))
        view->layers |= LAYER_BIT(LAYER_THOUGHTS);
    else if (key == 'e')
        walk_down(walk);
    else if (key == PRESS_BACKSPACE)
        walk_up(walk);
    else
        walk_shift(walk, key == '>' ? 1 : -1);
}

Command tictactoe_interpret(const World *world, View *view, Input input) {
    const TicTacToe *game = world->self;
    Desk *desk = view->memory;
    switch (input.key) {
    case PRESS_ENTER: view->agent = AGENT_TO_MOVE; return (Command){ACTION_PLACE, input.at};
    case 'm': return (Command){ACTION_OPPONENT, .value = (game->opponent + 1) % PLAYER_COUNT};
    case 'g': return (Command){ACTION_SIDE, .value = (int)mark_other(game->side)};
    case PRESS_ARROW:
        if (size_contains(game->marks.size, input.at))
            walk_select(&desk->walk, (Move)tile_of(game->marks.size, input.at));
        break;
    case 'e':
    case PRESS_BACKSPACE:
    case '<':
    case '>': walk_tree(view, input.key); break;
    default: break;
    }
    return (Command){0};
}
