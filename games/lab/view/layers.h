// The board: its terrain, and over that what the search knows.
#ifndef LAB_VIEW_LAYERS_H
#define LAB_VIEW_LAYERS_H

#include "lab/view/view.h"

static inline bool lab_shows_search(const Scene *scene) {
    return scene->xray || view_shows(scene->view, LAYER_PATHS);
}

void lab_draw_layers(Scene *scene, const LabPicture *picture);

#endif
