// Greedy best-first search: always expand the tile that looks nearest to the goal, whatever it cost
// to get there. Quick in the open, fooled by dead ends, and blind to mud.
#ifndef AI_GREEDY_H
#define AI_GREEDY_H

#include "ai/search.h"

// The query's weight is not used.
void greedy_begin(Search *search, PathQuery query);
SearchResult greedy_resume(Search *search, const Grid *grid, int expansions);

#endif
