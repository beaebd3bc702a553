// The moves that a raid is made of. Each is a command kept up for a few ticks, and is played
// through the rules in a look-ahead.
#ifndef STEALTH_BRAINS_GHOST_MOVES_H
#define STEALTH_BRAINS_GHOST_MOVES_H

#include "stealth/brains/ghost/itinerary.h"

enum { MOST_MOVES = 30, LONGEST_MOVE = 6, RUNNING_STEPS_A_TURN = 2 };

typedef struct {
    Command command; // after a first step, it goes on by the best way that is not back
    bool running;
    int ticks;
    bool slips; // instead: see slip.h
} Move;

// Those that the rules allow now. Returns how many.
int stealth_list_moves(const StealthState *game, Move *moves);
// A move is cut short by a wound or an obstacle. Its steps are added to `plan`, if there is one.
void stealth_play_move(StealthState *future, const Itinerary *itinerary, Move move, Plan *plan);
// False if the rules refuse it.
bool stealth_play_step(StealthState *future, const PlanStep *step);
// The same, and notes in the step what to expect before it and where it leads.
bool stealth_rehearse_step(StealthState *future, PlanStep *step);

#endif
