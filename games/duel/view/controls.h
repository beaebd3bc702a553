// The arrows steer the first player. So does wasd, unless a second person needs it.
#ifndef DUEL_VIEW_CONTROLS_H
#define DUEL_VIEW_CONTROLS_H

#include "engine/view.h"

Command duel_interpret(const World *world, View *view, Input input);
bool duel_locate(const World *world, Command command, Point *at);

#endif
