// The whole picture, and the snake and its food in it.
#ifndef SNAKE_VIEW_DRAW_H
#define SNAKE_VIEW_DRAW_H

#include "engine/scene.h"

void snake_draw(Scene *scene);
Point snake_focus(const Scene *scene);

#endif
