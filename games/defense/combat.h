// Towers choosing and hitting creeps, at a cost linear in both.
#ifndef DEFENSE_COMBAT_H
#define DEFENSE_COMBAT_H

#include "defense/rules.h"

// The creeps sorted into square blocks of the board, so that a tower looks only at those nearby.
typedef struct Crowd Crowd;

Crowd *defense_new_crowd(Size size, int creep_capacity, Arena *arena);
// Every loaded tower fires. The killed stay in the list, with no health left.
void defense_fire(Defense *defense);

#endif
