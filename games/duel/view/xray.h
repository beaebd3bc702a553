// Draws a step of the recording: a line of moves, and the territory at its end.
#ifndef DUEL_VIEW_XRAY_H
#define DUEL_VIEW_XRAY_H

#include "engine/scene.h"

void duel_draw_xray(Scene *scene);

#endif
