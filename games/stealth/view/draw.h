// The house and everyone in it.
#ifndef STEALTH_VIEW_DRAW_H
#define STEALTH_VIEW_DRAW_H

#include "engine/scene.h"

void stealth_draw(Scene *scene);

#endif
