// The picture: the board and its layers (view.c), and the words round it (commentary.c).
#ifndef SNAKE_VIEW_H
#define SNAKE_VIEW_H

#include "engine/scene.h"
#include "snake/brains.h"

void snake_draw(Scene *scene);
Point snake_focus(const World *world, const View *view);

// The status line, the why line, the thoughts panel, the keys and the verdict.
void snake_write_commentary(Scene *scene);
// Two prices side by side, under headings.
void snake_write_prices(Pen *pen, const char *const headings[2], const SnakePrice prices[2]);

// The mind's memory if it holds a plan for the world as it stands; otherwise NULL.
static inline const SnakeMind *snake_plan_on_show(const Scene *scene) {
    return scene->mind->decided && !world_is_over(scene->world) ? scene->mind->memory : NULL;
}

#endif
