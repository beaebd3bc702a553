// Five in a row as the selective search is told it. Its `game` is a Patterns.
#ifndef TICTACTOE_BRAINS_PATTERNS_JUDGEMENT_H
#define TICTACTOE_BRAINS_PATTERNS_JUDGEMENT_H

#include "ai/selective.h"

extern const SelectiveRules judgement_rules;
// The same, but a player with a free hand may go anywhere, so a win against them is a proof.
extern const SelectiveRules judgement_rules_for_proof;

#endif
