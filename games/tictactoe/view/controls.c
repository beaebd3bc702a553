#include "tictactoe/view/controls.h"

#include "tictactoe/rules/commands.h"
#include "tictactoe/view/view.h"

// These keys never open the tree, since a stray Backspace would then give a puzzle away.
static void walk_tree(View *view, Key key) {
    Walk *walk = &((TictactoeView *)view->memory)->walk;
    if (!view_shows(view, LAYER_THOUGHTS))
        return;
    if (key == 'e')
        walk_down(walk);
    else if (key == PRESS_BACKSPACE)
        walk_up(walk);
    else
        walk_shift(walk, key == '>' ? 1 : -1);
}

Command tictactoe_interpret(const World *world, View *view, Input input) {
    const TictactoeState *state = world->self;
    TictactoeView *memory = view->memory;
    switch (input.key) {
    case PRESS_ENTER: view->agent = AGENT_TO_MOVE; return (Command){ACTION_PLACE, input.at};
    case 'm': return (Command){ACTION_OPPONENT, .value = (state->opponent + 1) % PLAYER_COUNT};
    case 'g': return (Command){ACTION_SIDE, .value = (int)mark_other(state->side)};
    case PRESS_ARROW:
        if (size_contains(state->marks.size, input.at))
            walk_select(&memory->walk, (Move)tile_of(state->marks.size, input.at));
        break;
    case 'e':
    case PRESS_BACKSPACE:
    case '<':
    case '>': walk_tree(view, input.key); break;
    default: break;
    }
    return (Command){0};
}
