// Chooses the x-ray of the agent in the panel, and draws whichever is open.
#ifndef LEMMINGS_VIEW_XRAY_H
#define LEMMINGS_VIEW_XRAY_H

#include "engine/scene.h"

const char *lemmings_xray(const Scene *scene, Xray *xray);
void lemmings_draw_xray(Scene *scene);

#endif
