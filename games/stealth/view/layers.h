// The paths, field and view layers.
#ifndef STEALTH_VIEW_LAYERS_H
#define STEALTH_VIEW_LAYERS_H

#include "engine/scene.h"
#include "stealth/brains/plan.h"

void stealth_draw_layers(Scene *scene);
// If `graded`, what he only glimpses looks fainter.
void stealth_draw_cone(Board *board, const StealthState *game, const Guard *guard, bool graded);
// What is left of a guard's route.
void stealth_draw_route(Board *board, Point from, Follower follower, Style style);
void stealth_draw_plan(Board *board, const Plan *plan, int first);
// The plan that the layers draw, and the guard whose belief they do; or NULL.
const Plan *stealth_plan_on_show(const Scene *scene);
const Guard *stealth_hunter_on_show(const StealthState *game, const View *view);

#endif
