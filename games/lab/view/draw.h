// A frame of the lab.
#ifndef LAB_VIEW_DRAW_H
#define LAB_VIEW_DRAW_H

#include "engine/scene.h"

void lab_draw(Scene *scene);

#endif
