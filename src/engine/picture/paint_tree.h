// A behaviour tree, a node a line, with each node's answer. Only one branch is unfolded.
#ifndef ENGINE_PICTURE_PAINT_TREE_H
#define ENGINE_PICTURE_PAINT_TREE_H

#include "ai/behaviour_tree.h"
#include "engine/picture/pen.h"

typedef struct {
    const BehaviourTree *tree;
    const uint8_t *shown; // a status for each node
    int root;             // only what is below it is drawn
    int open;             // the node to unfold the way to
} TreePicture;

void paint_tree(Pen *pen, const TreePicture *picture);
// A sentence on a node's answer or, given BEHAVIOUR_IDLE, on what it does with its children.
void paint_tree_caption(Pen *pen, const Behaviour *node, BehaviourStatus answer);

#endif
