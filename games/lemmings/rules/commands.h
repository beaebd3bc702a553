// What the player can do.
#ifndef LEMMINGS_RULES_COMMANDS_H
#define LEMMINGS_RULES_COMMANDS_H

#include "lemmings/rules/actions.h"

// NULL if carried out; otherwise why not, and nothing has changed.
const char *colony_apply(LemmingsState *colony, Command command);
// Carries out the held orders whose tick has come.
void colony_release_orders(LemmingsState *colony);
const char *lemmings_apply(World *world, Command command);

#endif
