// A raid's longest move: the way that the search through space and time finds, as far as it goes
// unseen. It gets past the patrols in one step, and leaves the raid to work on what will not move.
#ifndef STEALTH_BRAINS_GHOST_SLIP_H
#define STEALTH_BRAINS_GHOST_SLIP_H

#include "stealth/brains/ghost/foresight.h"
#include "stealth/brains/ghost/itinerary.h"
#include "stealth/brains/ghost/snapshot.h"

// Plays it in the foresight's `future`, which must stand at `here`. The steps are added to `plan`,
// if there is one.
void stealth_play_slip(Foresight *foresight, const Snapshot *here, const Itinerary *itinerary,
                       int most_turns, Plan *plan);

#endif
