// The brain that does nothing, against which a game measures its others.
#ifndef ENGINE_IDLE_H
#define ENGINE_IDLE_H

#include "engine/mind.h"

Command idle_choose(Mind *mind, const World *world);

#endif
