#include "defense/view/controls.h"

#include "defense/rules/commands.h"

Command defense_interpret(const World *world, View *view, Input input) {
    const DefenseState *state = world->self;
    const Tower *tower = defense_tower_at(state, input.at);
    switch (input.key) {
    case PRESS_ENTER:
        if (!tower)
            return (Command){DEFENSE_BUILD, input.at, view->tool};
        // A held Enter must not pour the purse into the tower that it has just built.
        return input.held ? (Command){0} : (Command){DEFENSE_UPGRADE, input.at};
    case PRESS_BACKSPACE: return (Command){DEFENSE_SELL, input.at};
    case 'e': return (Command){DEFENSE_AIM, input.at, tower ? (tower->aim + 1) % AIMS : 0};
    case 'g': return (Command){DEFENSE_CALL};
    case 'm': return (Command){DEFENSE_ENDLESS, .value = !state->siege->endless};
    default: return (Command){0};
    }
}
