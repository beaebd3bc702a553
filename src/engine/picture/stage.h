// Lays out a board and its thoughts panel in a rectangle, and has the game draw them.
#ifndef ENGINE_PICTURE_STAGE_H
#define ENGINE_PICTURE_STAGE_H

#include "engine/match.h"
#include "engine/scene.h"

// A scene that stands still, with nowhere to draw yet. Give it the pens that there is room for,
// then stage it.
Scene stage_scene(const Match *match, const View *view, bool autopilot);
// How the game ended, in its own sentence; empty if it has not.
void stage_find_verdict(const Match *match, char *verdict, size_t size);
// Records the search of the agent in the panel. NULL, or why there is none.
const char *stage_record_xray(const Scene *scene, Xray *xray);
// Changes only what the view keeps from frame to frame.
void stage_draw(Scene *scene, Canvas *canvas, Rect area);
// The cells that the whole board would take on a stage of this size. It may not fit.
Size stage_board_extent(const Scene *scene, Medium medium, Size stage);

#endif
