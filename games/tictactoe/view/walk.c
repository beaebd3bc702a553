#include "tictactoe/view/walk.h"

void walk_start(Walk *walk, Move from) {
    walk->depth = 0;
    walk_select(walk, from);
}

void walk_select(Walk *walk, Move move) {
    walk->wishes[walk->depth] = (Wish){move};
}

void walk_shift(Walk *walk, int siblings) {
    walk->wishes[walk->depth].shift += siblings;
}

void walk_down(Walk *walk) {
    if (walk->depth < WALK_DEPTH - 1)
        walk->wishes[++walk->depth] = (Wish){NO_MOVE};
}

void walk_up(Walk *walk) {
    walk->depth = max_int(0, walk->depth - 1);
}

// For the player who makes the move. Of the root's moves the analysis knows more than the tree.
static Value own_value(const Analysis *analysis, const GameTreeNode *node, int ply) {
    return ply == 0 ? analysis->values[node->move] : node->value;
}

Value walk_value(const Analysis *analysis, const Branches *branches, int branch) {
    Value value = own_value(analysis, branches->nodes[branch], branches->ply);
    return branches->ply % 2 ? value_negate(value) : value;
}

int walk_telling_count(const Analysis *analysis, const Branches *branches) {
    enum { FEW = 16, MOST_TELLING = 7 };
    if (marks_empty_count(&analysis->question.marks) <= FEW)
        return branches->count;
    int count = min_int(1, branches->count);
    for (; count < min_int(branches->count, MOST_TELLING); count++) {
        Value value = own_value(analysis, branches->nodes[count], branches->ply);
        // Alpha-beta drops a move at the first sign that it is no better, however bad it may be.
        // Nor does it tell anything that a move is no better than a win.
        bool was_dropped =
            value.guess == GUESS_AT_MOST &&
            (analysis->question.method == METHOD_ALPHABETA || value.score > SCORE_BEST_GUESS);
        if (value.most < 0 || was_dropped)
            break;
    }
    return count;
}

// The move that the best line makes from a node, if it passes there.
static Move move_on_line(const Analysis *analysis, const GameTreeNode *parent, int ply) {
    const GameTreeNode *node = analysis->tree.nodes;
    if (ply >= analysis->line.length)
        return NO_MOVE;
    for (int i = 0; node && i < ply; i++)
        node = game_tree_child(&analysis->tree, node, analysis->line.moves[i]);
    if (node != parent)
        return NO_MOVE;
    return analysis->line.moves[ply];
}

void walk_list_branches(const Analysis *analysis, const GameTreeNode *parent, int ply,
                        Branches *branches) {
    const GameTreeNode *nodes = analysis->tree.nodes, *by_move[MOST_TILES];
    Move best = move_on_line(analysis, parent, ply);
    Choices order = {0};
    int ranks[MOST_TILES];
    for (int32_t child = parent->first_child; child; child = nodes[child].next_sibling) {
        Move move = order.moves[order.count++] = nodes[child].move;
        Value value = own_value(analysis, &nodes[child], ply);
        by_move[move] = &nodes[child];
        ranks[move] = move == best ? INT32_MAX : 2 * value.score + (value.guess != GUESS_AT_MOST);
    }
    choices_sort(&order, ranks, MOST_TILES);
    branches->parent = parent;
    branches->ply = ply;
    branches->count = order.count;
    for (int i = 0; i < order.count; i++)
        branches->nodes[i] = by_move[order.moves[i]];
}

static bool is_free(const Analysis *analysis, const Stop *stop, Move move) {
    for (int i = 0; i < stop->branches.ply; i++)
        if (stop->path[i] == move)
            return false;
    return move != NO_MOVE && analysis->question.marks.tiles[move] == MARK_NONE;
}

static void grant(const Analysis *analysis, Wish wish, Stop *stop) {
    const Branches *branches = &stop->branches;
    int index = is_free(analysis, stop, wish.from) ? -1 : 0;
    for (int i = 0; i < branches->count; i++)
        if (branches->nodes[i]->move == wish.from)
            index = i;
    if (branches->count == 0 || (index < 0 && wish.shift == 0)) {
        stop->selected = -1;
        stop->wanted = (Move)(index < 0 ? wish.from : NO_MOVE);
        return;
    }
    stop->selected = wrap_int(index + wish.shift, branches->count);
    stop->wanted = branches->nodes[stop->selected]->move;
}

void walk_follow(Walk *walk, const Analysis *analysis, Stop *stop) {
    const GameTreeNode *node = analysis->tree.nodes;
    for (int ply = 0;; ply++) {
        walk_list_branches(analysis, node, ply, &stop->branches);
        grant(analysis, walk->wishes[ply], stop);
        node = stop->selected < 0 ? NULL : stop->branches.nodes[stop->selected];
        if (ply == walk->depth || !node || !node->first_child) {
            walk->depth = ply;
            return;
        }
        stop->path[ply] = node->move;
    }
}
