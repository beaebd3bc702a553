// The tree that a minimax search walked, kept so that it can be shown. Searches that pass the same
// way share their nodes, and each node holds all that they found there.
#ifndef AI_GAME_TREE_H
#define AI_GAME_TREE_H

#include "ai/minimax.h"

typedef struct {
    Value value;                       // for the player who made the move
    int32_t first_child, next_sibling; // 0 for none
    Move move;
    uint8_t ending; // an Ending
} GameTreeNode;

enum { GAME_TREE_ROOT = 0, GAME_TREE_DEPTH = 64 };

typedef struct {
    GameTreeNode *nodes;
    int count, capacity;               // what does not fit is left out
    int32_t path[GAME_TREE_DEPTH + 1]; // from the root to where the search is
    int ply;                           // of the last node on that path
} GameTree;

// Memory is touched only as it fills.
void game_tree_init(GameTree *tree, int capacity, Arena *arena);
void game_tree_clear(GameTree *tree);
void game_tree_record(GameTree *tree, const MinimaxStep *step);
// NULL if the search never tried the move there.
const GameTreeNode *game_tree_child(const GameTree *tree, const GameTreeNode *parent, Move move);

#endif
