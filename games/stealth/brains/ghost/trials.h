// The tricks and flights that the ghost played out for its last plan, and what came of each.
#ifndef STEALTH_BRAINS_GHOST_TRIALS_H
#define STEALTH_BRAINS_GHOST_TRIALS_H

#include "stealth/brains/ghost/raid.h"

enum { DECOYS = 20, AMBUSHES = 3, TOOL_TRICKS = 16, TRICKS = DECOYS + AMBUSHES + TOOL_TRICKS };
enum { NO_GAIN = INT32_MAX };
enum { FLIGHTS = 36, FLIGHT_TURNS = 16 };

typedef struct {
    Point from;
    int turn;
    Command command;
    int cost; // in turns, roughly; or NO_GAIN
} Trick;

typedef struct {
    Plan plan;
    Outcome outcome;
    int wounds, seen_ticks, worth;
} FlightTrial;

typedef struct {
    Foresight aftermath; // of a trick
    Raid *raid;          // opened when it is first needed
    Trick tricks[TRICKS];
    FlightTrial flights[FLIGHTS];
    int trick_count, flight_count; // that were played out
    int best;                      // of whichever the plan follows
} Trials;

#endif
