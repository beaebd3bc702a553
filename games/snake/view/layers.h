// The brain's route, distances, lanes and way to the tail, over the board.
#ifndef SNAKE_VIEW_LAYERS_H
#define SNAKE_VIEW_LAYERS_H

#include "snake/view/view.h"

void snake_draw_layers(Scene *scene, const SnakeMind *mind);

#endif
