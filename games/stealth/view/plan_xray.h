// The x-ray of the autopilot's plan, read from the searches that made it.
#ifndef STEALTH_VIEW_PLAN_XRAY_H
#define STEALTH_VIEW_PLAN_XRAY_H

#include "engine/scene.h"

const char *stealth_record_plan(const Scene *scene, Xray *xray);
void stealth_draw_plan_xray(Scene *scene);

#endif
