// A planner's part of a guard's panel, and of his x-ray.
#ifndef STEALTH_VIEW_PLANNER_PANEL_H
#define STEALTH_VIEW_PLANNER_PANEL_H

#include "stealth/view/forecast.h"

void stealth_draw_scheme(Pen *pen, const Forecast *forecast, const Weighing *weighing);
// The step that this planner has lately had to drop, or NULL.
const Setback *stealth_fresh_setback(const Forecast *forecast, const Weighing *weighing);

// Runs the search for a goal again, in the forecast's copy. It has no expansions unless he
// searched.
const GoalPlanner *stealth_replan(const Forecast *forecast, const Weighing *weighing, int goal);
// A goal as it is considered, and then its search after so many expansions.
void stealth_draw_goal(Scene *scene, const Forecast *forecast, const Weighing *weighing, int goal);
void stealth_draw_goal_search(Scene *scene, const Forecast *forecast, const Weighing *weighing,
                              int goal, int expanded);

#endif
