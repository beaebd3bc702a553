// Jump point search: A* that opens only the tiles where a shortest route may have to turn.
//
// Canonical routes bend only round the corners of walls, so the search leaps from corner to corner.
// It needs eight directions, and takes every open tile for plain floor.
#ifndef AI_JUMP_POINTS_H
#define AI_JUMP_POINTS_H

#include "ai/jump_table.h"
#include "ai/landmarks.h"
#include "ai/search.h"

// The table must have been built for this grid. Only the query's start and goal are used.
void jump_points_begin(Search *search, const Grid *grid, const JumpTable *table, PathQuery query);
SearchResult jump_points_resume(Search *search, const Grid *grid, const JumpTable *table,
                                int expansions);

#endif
