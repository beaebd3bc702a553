// The paths, field and view layers, and what flies through the air.
#ifndef STEALTH_VIEW_LAYERS_H
#define STEALTH_VIEW_LAYERS_H

#include "ai/follower.h"
#include "engine/scene.h"

void stealth_draw_layers(Scene *scene);
void stealth_draw_route(Board *board, Follower follower);

#endif
