// The board, and the order in which the rest is drawn.
#ifndef LEMMINGS_VIEW_DRAW_H
#define LEMMINGS_VIEW_DRAW_H

#include "engine/scene.h"

void lemmings_draw(Scene *scene);

#endif
