// Jump point search: A* that opens only the tiles where a shortest route may have to turn.
//
// Across open floor, countless routes tie. Counting only those that take their diagonal steps first
// leaves one, which bends only round the corners of walls, so the search leaps from corner to
// corner. It needs eight directions, and takes every open tile for plain floor.
#ifndef AI_JUMP_POINTS_H
#define AI_JUMP_POINTS_H

#include "ai/jump_table.h"
#include "ai/search.h"

// Only the query's start and goal are used.
void jump_points_begin(Search *search, PathQuery query);
// The table must have been built for this grid.
SearchResult jump_points_resume(Search *search, const Grid *grid, const JumpTable *table,
                                int expansions);

#endif
