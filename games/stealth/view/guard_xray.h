// The x-ray of a guard's coming turn: his scores, his tree's tick or his steering, then his A*.
#ifndef STEALTH_VIEW_GUARD_XRAY_H
#define STEALTH_VIEW_GUARD_XRAY_H

#include "engine/scene.h"

const char *stealth_record_guard(const Scene *scene, int index, Xray *xray);
void stealth_draw_guard_xray(Scene *scene);

#endif
