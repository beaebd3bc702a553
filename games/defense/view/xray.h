// The x-ray of whoever the panel is about: a brain that builds, or a creep.
#ifndef DEFENSE_VIEW_XRAY_H
#define DEFENSE_VIEW_XRAY_H

#include "defense/view/view.h"

const char *defense_xray(const Scene *scene, Xray *xray);
void defense_draw_xray(const Picture *picture);

#endif
