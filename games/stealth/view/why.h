// The line that says, in plain words, why someone is doing what they are doing.
#ifndef STEALTH_VIEW_WHY_H
#define STEALTH_VIEW_WHY_H

#include "engine/scene.h"

void stealth_draw_why(Scene *scene);

#endif
