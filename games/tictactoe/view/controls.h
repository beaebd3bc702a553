// What the keys do: place a mark, change the players, and walk the tree.
#ifndef TICTACTOE_VIEW_CONTROLS_H
#define TICTACTOE_VIEW_CONTROLS_H

#include "engine/scene.h"

Command tictactoe_interpret(const World *world, View *view, Input input);

#endif
