// The status line, the keys and the verdict.
#ifndef SNAKE_VIEW_STATUS_H
#define SNAKE_VIEW_STATUS_H

#include "engine/scene.h"

// `ghost` is NULL unless there is a race.
void snake_write_status(Scene *scene, const World *ghost);

#endif
