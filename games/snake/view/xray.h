// The x-ray: floods tile by tile, the cycle and its short cuts move by move, or trials one by one.
#ifndef SNAKE_VIEW_XRAY_H
#define SNAKE_VIEW_XRAY_H

#include "engine/scene.h"

const char *snake_xray(const Scene *scene, Xray *xray);
void snake_draw_xray(Scene *scene);

#endif
