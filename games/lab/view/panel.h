// The thoughts panel: every algorithm on this query, and the numbers behind one tile.
#ifndef LAB_VIEW_PANEL_H
#define LAB_VIEW_PANEL_H

#include "lab/view/view.h"

void lab_write_panel(Scene *scene, const LabPicture *picture);

#endif
