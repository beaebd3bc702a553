// The overlays: routes and fates, the flood from a job, and deadly drops.
#ifndef LEMMINGS_VIEW_LAYERS_H
#define LEMMINGS_VIEW_LAYERS_H

#include "lemmings/view/view.h"

void lemmings_draw_layers(const LemmingsPicture *picture);

#endif
