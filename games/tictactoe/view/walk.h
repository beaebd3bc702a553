// The player's way down the tree of a search.
//
// Keys arrive with no search in sight, and a search may still be growing. So a walk holds only
// wishes, such as "two siblings after b2", which are matched with the tree when it is drawn.
#ifndef TICTACTOE_VIEW_WALK_H
#define TICTACTOE_VIEW_WALK_H

#include "tictactoe/brains/search/analysis.h"

enum { WALK_DEPTH = 24 };

typedef struct {
    Move from; // NO_MOVE for the best one
    int shift; // siblings further on
} Wish;

typedef struct {
    Wish wishes[WALK_DEPTH];
    int depth; // of the last wish, which picks the selected move
} Walk;

// The moves that were tried from one node, the best for their player first.
typedef struct {
    const GameTreeNode *parent;
    int ply; // of the parent
    int count;
    const GameTreeNode *nodes[MOST_TILES];
} Branches;

// Where a walk leads.
typedef struct {
    Move path[WALK_DEPTH]; // `branches.ply` moves from the root
    Branches branches;
    int selected; // among the branches; -1 if the search never tried `wanted`
    Move wanted;
} Stop;

void walk_start(Walk *walk, Move from);
void walk_select(Walk *walk, Move move);
void walk_shift(Walk *walk, int siblings);
void walk_down(Walk *walk);
void walk_up(Walk *walk);
// Also shortens a walk that goes past a leaf.
void walk_follow(Walk *walk, const Analysis *analysis, Stop *stop);

void walk_list_branches(const Analysis *analysis, const GameTreeNode *parent, int ply,
                        Branches *branches);
// How many of the first branches are worth showing: all of a few, but of many only the best, and
// none that loses unless it is the first.
int walk_telling_count(const Analysis *analysis, const Branches *branches);
// The value of a branch, for the player at the root.
Value walk_value(const Analysis *analysis, const Branches *branches, int branch);

#endif
