// The thoughts panel: which rule decided, and its workings.
#ifndef SNAKE_VIEW_PANEL_H
#define SNAKE_VIEW_PANEL_H

#include "snake/view/view.h"

// The mind is NULL if it has no plan on show.
void snake_write_panel(Scene *scene, const SnakeMind *mind);
// Two prices side by side, under headings.
void snake_write_prices(Pen *pen, const char *const headings[2], const SnakePrice prices[2]);

#endif
