// The picture of a duel. Only the autopilot's thinking is ever on show, never the rival's.
#ifndef DUEL_VIEW_DRAW_H
#define DUEL_VIEW_DRAW_H

#include "engine/scene.h"

void duel_draw(Scene *scene);
Point duel_focus(const Scene *scene);

#endif
