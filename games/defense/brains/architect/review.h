// What a maze is worth is only an estimate, so the architect rehearses the rest of the game by the
// real rules. If that costs lives it tries more zeal for walls, less and none, and keeps the best.
#ifndef DEFENSE_BRAINS_ARCHITECT_REVIEW_H
#define DEFENSE_BRAINS_ARCHITECT_REVIEW_H

#include "defense/brains/mind.h"

// Whether enough has happened that the last review did not foresee.
bool defense_is_review_due(const DefenseMind *builder, const DefenseState *state);
// Sets the plan's zeal. The towers must leave its routes free.
void defense_review_plan(DefenseMind *builder, const DefenseState *state, Budget *budget);

#endif
