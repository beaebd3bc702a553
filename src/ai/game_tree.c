#include "ai/game_tree.h"

void game_tree_init(GameTree *tree, int capacity, Arena *arena) {
    tree->nodes = ARENA_ARRAY(arena, GameTreeNode, capacity);
    tree->capacity = capacity;
    game_tree_clear(tree);
}

void game_tree_clear(GameTree *tree) {
    tree->nodes[GAME_TREE_ROOT] = (GameTreeNode){value_unknown(), .move = NO_MOVE};
    tree->count = 1;
    tree->path[0] = GAME_TREE_ROOT;
    tree->ply = 0;
}

static void go_down(GameTree *tree, Move move) {
    int32_t *link = &tree->nodes[tree->path[tree->ply]].first_child;
    while (*link && tree->nodes[*link].move != move)
        link = &tree->nodes[*link].next_sibling;
    if (!*link && tree->count < tree->capacity) {
        *link = tree->count++;
        tree->nodes[*link] =
            (GameTreeNode){value_unknown(), .move = move, .ending = ENDING_ABANDONED};
    }
    if (*link)
        tree->path[++tree->ply] = *link;
}

static void go_up(GameTree *tree, Finding finding) {
    GameTreeNode *node = &tree->nodes[tree->path[tree->ply--]];
    node->value = value_merge(node->value, finding.value);
    // A visit that added nothing must not hide how an earlier one ended.
    bool idle = finding.ending == ENDING_ABANDONED || finding.ending == ENDING_RECALLED;
    if (!idle || node->ending == ENDING_ABANDONED)
        node->ending = (uint8_t)finding.ending;
}

void game_tree_record(GameTree *tree, const MinimaxStep *step) {
    if (step->down && step->ply == tree->ply + 1 && step->ply <= GAME_TREE_DEPTH)
        go_down(tree, step->move);
    else if (!step->down && step->ply == tree->ply)
        go_up(tree, step->finding);
}

const GameTreeNode *game_tree_child(const GameTree *tree, const GameTreeNode *parent, Move move) {
    for (int32_t child = parent->first_child; child; child = tree->nodes[child].next_sibling)
        if (tree->nodes[child].move == move)
            return &tree->nodes[child];
    return NULL;
}
