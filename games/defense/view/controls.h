// Keys and clicks, as commands.
#ifndef DEFENSE_VIEW_CONTROLS_H
#define DEFENSE_VIEW_CONTROLS_H

#include "engine/scene.h"

Command defense_interpret(const World *world, View *view, Input input);

#endif
