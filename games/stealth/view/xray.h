// The x-ray of a guard's last turn: his utility scores, his tree's tick, and then his A*.
#ifndef STEALTH_VIEW_XRAY_H
#define STEALTH_VIEW_XRAY_H

#include "engine/scene.h"

const char *stealth_xray(const Scene *scene, Xray *xray);
void stealth_draw_xray(Scene *scene);

#endif
