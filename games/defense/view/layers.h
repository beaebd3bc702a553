// What lies over the ground: routes, the field, fire, the plan and the cursor's preview.
#ifndef DEFENSE_VIEW_LAYERS_H
#define DEFENSE_VIEW_LAYERS_H

#include "defense/view/view.h"

void defense_draw_layers(const Picture *picture);

#endif
