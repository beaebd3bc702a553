// The board: its terrain, and over that what the search knows.
#ifndef LAB_VIEW_LAYERS_H
#define LAB_VIEW_LAYERS_H

#include "lab/view/view.h"

void lab_draw_layers(Scene *scene, const LabPicture *picture);

#endif
