// A behaviour tree, a node a line, with each node's answer. Only one branch is unfolded.
#ifndef ENGINE_PAINT_TREE_H
#define ENGINE_PAINT_TREE_H

#include "ai/behaviour_tree.h"
#include "engine/pen.h"

// As an agent's last tick left it.
void paint_tree(Pen *pen, const BehaviourTree *tree, const BehaviourMemory *memory);
// Part of the way through a tick: at node `open`, with only the statuses in `shown`.
void paint_tree_part(Pen *pen, const BehaviourTree *tree, const uint8_t *shown, int open);
// A sentence on a node's answer or, given BEHAVIOUR_IDLE, on what it does with its children.
void paint_tree_caption(Pen *pen, const Behaviour *node, BehaviourStatus answer);

#endif
