// The thoughts: which of the brain's rules decided, and its sums.
#ifndef SNAKE_VIEW_PANEL_H
#define SNAKE_VIEW_PANEL_H

#include "engine/scene.h"
#include "snake/brains/mind.h"

// The mind is NULL if it has no plan on show.
void snake_write_panel(Scene *scene, const SnakeMind *mind);
// The prices of one route or two, part by part.
void snake_write_prices(Pen *pen, int count, const char *const *headings, const SnakePrice *prices);
// The price held over the planner's first `shown` trials.
void snake_write_history(Pen *pen, const SnakePlanner *planner, int shown, int rows);
// A row of a table.
void snake_write_count(Pen *pen, const char *name, int count);

// Whether a panel has room to explain itself.
static inline bool snake_panel_is_roomy(const Pen *pen) {
    return pen->area.height >= 26;
}

static inline double snake_in_moves(SnakeCost cost) {
    return (double)cost / SNAKE_MOVE_COST;
}

#endif
