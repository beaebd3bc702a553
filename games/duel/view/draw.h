// The picture of a duel.
#ifndef DUEL_VIEW_DRAW_H
#define DUEL_VIEW_DRAW_H

#include "engine/scene.h"

void duel_draw(Scene *scene);
Point duel_focus(const World *world, const View *view);
const char *duel_xray(const Scene *scene, Xray *xray);

#endif
