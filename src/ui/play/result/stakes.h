// What help costs. The autopilot and its plan make a game assisted; taking a move back forfeits the
// medal for par. A player with something to lose is told the price first.
#ifndef UI_PLAY_RESULT_STAKES_H
#define UI_PLAY_RESULT_STAKES_H

#include "ui/play/play_state.h"

typedef enum { COST_NOTHING, COST_PAR, COST_MEDALS, COST_GAME } Cost;

// Whether the brain's plan is on the screen, or being followed.
bool stakes_shows_plan(const Play *play);
// Whether seeing the plan now would help with this level.
bool stakes_plan_would_help(const Play *play);
// Whether this game's result would be kept as the player's own, unassisted.
bool stakes_are_open(const Play *play);

// What one of the keys of every game would cost now.
Cost stakes_cost_of_key(const Play *play, Key key);
Cost stakes_cost_of_action(const Play *play, const Action *action);
const char *stakes_warning(const Play *play, Cost cost);
// Whether the key would make the game assisted with no question, since a restart undoes that. The
// screen must then say so beside the key.
bool stakes_key_assists_at_once(const Play *play, Key key);

void stakes_mark_assisted(Play *play);
// Marks the game as assisted if the plan is on show while that would help.
void stakes_notice_plan(Play *play);
void stakes_mark_taken_back(Play *play);

#endif
