// Keys to commands.
#ifndef SNAKE_VIEW_CONTROLS_H
#define SNAKE_VIEW_CONTROLS_H

#include "engine/scene.h"

Command snake_interpret(const World *world, View *view, Input input);
bool snake_locate(const World *world, Command command, Point *at);

#endif
