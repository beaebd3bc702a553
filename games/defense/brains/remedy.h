// What would have stopped the wave that cost most. That wave is played again by the real rules,
// alone and from its start, against the towers that stand and ever cheaper additions to them.
#ifndef DEFENSE_BRAINS_REMEDY_H
#define DEFENSE_BRAINS_REMEDY_H

#include "defense/rules/state.h"

enum { MOST_REMEDY_TOWERS = 12 };

typedef struct {
    int wave;      // the one that cost most, if more towers would stop it; or else the last to leak
    bool is_found; // with a `count` of 0, the towers that stand are enough
    TowerKind kind;
    int rank, count, price;
    Tile sites[MOST_REMEDY_TOWERS]; // free, or with a plain wall or a lesser tower of the kind
} Remedy;

// Some creep must have got through.
Remedy defense_find_remedy(const World *world);

#endif
