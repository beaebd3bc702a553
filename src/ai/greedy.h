// Greedy best-first search: always expand the tile that looks nearest to the goal, whatever it cost
// to get there. Quick in the open, fooled by dead ends, and blind to mud.
#ifndef AI_GREEDY_H
#define AI_GREEDY_H

#include "ai/search.h"

// Start it with search_begin. The query's weight is not used.
SearchResult greedy_resume(Search *search, const Grid *grid, int expansions);

#endif
