// The autopilots. Both that build shop at the same market; only the architect has a maze in mind.
#ifndef DEFENSE_BRAINS_H
#define DEFENSE_BRAINS_H

#include "defense/commands.h"
#include "defense/market.h"

enum { DEFENSE_IDLE, DEFENSE_GREEDY, DEFENSE_ARCHITECT };

// Why the last choice was what it was.
typedef enum {
    MOTIVE_NONE,
    MOTIVE_PLANNING,
    MOTIVE_BUYING,
    MOTIVE_SAVING,
    MOTIVE_BLOCKED, // by creeps on or behind the site
    MOTIVE_SWAPPING,
    MOTIVE_CLEARING, // a tower that the plan has no place for
    MOTIVE_CALLING,
} Motive;

// A mind's memory; NULL for the idle brain.
typedef struct {
    Plan *plan; // NULL for a brain that never mazes
    Market market;
    Survey survey;
    Motive motive;
    Offer wanted; // what the motive is about
    bool planned;
    // What the offers were listed for. While these hold, a choice costs next to nothing.
    struct Outlook {
        int map_version, waves_called, fighting, endless;
    } outlook;
} Builder;

extern const Brain defense_brains[];

void *defense_open_mind(Mind *mind, const World *world);

#endif
