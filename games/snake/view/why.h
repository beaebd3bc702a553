// The line that explains the next move. The mind is NULL if it has no plan on show.
#ifndef SNAKE_VIEW_WHY_H
#define SNAKE_VIEW_WHY_H

#include "snake/view/view.h"

void snake_write_why(Scene *scene, const SnakeMind *mind);

#endif
