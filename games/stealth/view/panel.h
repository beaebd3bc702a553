// The thoughts layer: the inspected agent's mind, and how the thief stands.
#ifndef STEALTH_VIEW_PANEL_H
#define STEALTH_VIEW_PANEL_H

#include "engine/scene.h"

void stealth_draw_panel(Scene *scene);

#endif
