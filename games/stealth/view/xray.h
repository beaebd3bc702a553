// The x-ray of whichever agent is inspected.
#ifndef STEALTH_VIEW_XRAY_H
#define STEALTH_VIEW_XRAY_H

#include "engine/scene.h"

const char *stealth_xray(const Scene *real, Xray *xray);
void stealth_draw_xray(Scene *scene);

#endif
