// Commands, each with the tick at which to give it.
#ifndef LEMMINGS_RULES_PLAN_H
#define LEMMINGS_RULES_PLAN_H

#include "lemmings/rules/commands.h"

typedef struct {
    Command command;
    int32_t tick;
    bool is_standing; // a talent, for each who comes to its tile from then on, while stock lasts
} PlanStep;

typedef struct {
    PlanStep *steps; // in order of time
    int count, capacity;
} LemmingsPlan;

// An empty plan, with room to spend all of the level's stock.
LemmingsPlan plan_new(const Level *level, Arena *arena);
// Both must have been made for the same level.
void plan_copy(LemmingsPlan *to, const LemmingsPlan *from);
void plan_insert(LemmingsPlan *plan, int index, PlanStep step);
void plan_remove(LemmingsPlan *plan, int index);
// How many of its steps come no later than this.
int plan_count_until(const LemmingsPlan *plan, int32_t tick);
uint64_t plan_hash(const LemmingsPlan *plan);

#endif
