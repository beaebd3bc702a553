// What the parts of the picture share. Snake keeps nothing from one frame to the next.
#ifndef SNAKE_VIEW_VIEW_H
#define SNAKE_VIEW_VIEW_H

#include "engine/scene.h"
#include "snake/brains/mind.h"

// The mind's memory if it holds a plan for the world as it stands; otherwise NULL.
static inline const SnakeMind *snake_mind_on_show(const Scene *scene) {
    return scene->mind->decided && !world_is_over(scene->world) ? scene->mind->memory : NULL;
}

static inline bool snake_lacks_cycle(const SnakeMind *mind) {
    return mind->cycle && !mind->lanes.cover_floor;
}

#endif
