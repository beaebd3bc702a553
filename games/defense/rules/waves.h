// The waves: which is due, and how its creeps enter.
#ifndef DEFENSE_RULES_WAVES_H
#define DEFENSE_RULES_WAVES_H

#include "defense/rules/state.h"

enum { PREVIEW_WAVES = 3 };

// Whether creeps of the latest wave have yet to enter.
bool defense_is_releasing(const DefenseState *state);
// Whether there are any, entering or on the board.
bool defense_is_fighting(const DefenseState *state);
// A player sees the wave on the board, if any, and the next few: from `first` to before `end`.
int defense_first_wave_in_sight(const DefenseState *state);
int defense_end_of_waves_in_sight(const DefenseState *state);
bool defense_has_next_wave(const DefenseState *state);
bool defense_can_call(const DefenseState *state);
int defense_call_bonus(const DefenseState *state);
void defense_start_wave(World *world);
void defense_run_waves(World *world);
// The ticks from a group's first creep to its last.
int defense_group_ticks(Group group);
// That of the wave on the board, or else of the next that walks; and their shortest route.
int defense_walkers_destination(const DefenseState *state);
int defense_present_route(const DefenseState *state);

#endif
