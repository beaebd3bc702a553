// The player's plan: each order that stands, with its tick. Restarting gives them all again, and
// those of later ticks are held until then, so the same plan plays out the same way.
#ifndef LEMMINGS_RULES_ORDERS_H
#define LEMMINGS_RULES_ORDERS_H

#include "lemmings/rules/state.h"

// An order that is not in the plan yet. Its serial is 0 if the plan is full.
Order orders_draft(const LemmingsState *colony, Command command, int32_t tick);
// Enters a draft after all those of its tick or earlier.
void orders_add(LemmingsState *colony, Order order);
void orders_remove(LemmingsState *colony, Order *order);
// The order that posted a job; NULL for a gem, or if the plan had no room for it.
Order *orders_find(const LemmingsState *colony, const Job *job);
// The first that is held, if any: the rest follow it.
Order *orders_first_held(const LemmingsState *colony);
// Returns the job's turn, or 0 for a gem.
uint16_t orders_note_start(LemmingsState *colony, const Job *job);
Command order_command(const Order *order);

int lemmings_keep_plan(const World *world, Command *commands, int most);

#endif
