// The steps that are left of a whole heist, were there no guards: round the loot in the best order,
// and then out. Of much loot it counts only the nearest few pieces, and leaves the exit for later.
#ifndef STEALTH_BRAINS_GHOST_ITINERARY_H
#define STEALTH_BRAINS_GHOST_ITINERARY_H

#include "stealth/brains/plan.h"

enum { MOST_STOPS = 5 };

typedef struct {
    int stop_count;
    int loot[MOST_STOPS]; // each stop's index among the house's loot
    Bfs from_stop[MOST_STOPS], from_exits;
    int onward[1 << MOST_STOPS][MOST_STOPS]; // steps from a stop, by the set of stops still to make
    bool ends_at_exit;
} Itinerary;

void stealth_open_itinerary(Itinerary *itinerary, Size size, Arena *arena);
void stealth_draw_up_itinerary(Itinerary *itinerary, const StealthState *game, Budget *budget);
// A bit for each stop whose loot is still there.
unsigned stealth_stops_left(const Itinerary *itinerary, const StealthState *game);
// NO_WAY or more if there is none.
int stealth_steps_left(const Itinerary *itinerary, unsigned stops, Tile from);

#endif
