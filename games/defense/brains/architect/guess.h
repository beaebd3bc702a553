// The game as the architect expects it to go on, for its rehearsals. A player sees three waves
// ahead and knows how many there are, so the later ones are guessed: the standard waves if all so
// far have been those, and otherwise the ones seen so far, over again.
#ifndef DEFENSE_BRAINS_ARCHITECT_GUESS_H
#define DEFENSE_BRAINS_ARCHITECT_GUESS_H

#include "defense/rules/state.h"

// Of the same level, had it left its waves out. It borrows the rest from that level.
const Layout *defense_new_standard_layout(const Level *level, Arena *arena);
bool defense_has_seen_only(const Layout *standard, const DefenseState *state);
// Opens a world where the real game stands, which must not be endless.
void defense_open_guess(World *guess, const DefenseState *real, const Layout *standard);

#endif
