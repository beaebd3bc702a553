// The whole picture.
#ifndef STEALTH_VIEW_DRAW_H
#define STEALTH_VIEW_DRAW_H

#include "engine/scene.h"

void stealth_draw(Scene *scene);

#endif
