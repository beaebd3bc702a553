// Lays out a board and its thoughts panel in a rectangle, and has the game draw them.
#ifndef ENGINE_STAGE_H
#define ENGINE_STAGE_H

#include "engine/match.h"

// A scene with nowhere to draw yet. Give it the pens that there is room for, then stage it.
Scene stage_scene(const Match *match, const View *view, bool autopilot);
// Moves the view's camera, and nothing else.
void stage_draw(Scene *scene, Point *camera, Canvas *canvas, Rect area);
// The room that the whole board and its panel would like, given at most `room`.
Size stage_wanted_size(const Scene *scene, Size room);

#endif
