// The thoughts panel: the open list, every search on this query, and the numbers behind one tile.
#ifndef LAB_VIEW_PANEL_H
#define LAB_VIEW_PANEL_H

#include "lab/view/view.h"

// How many open tiles a panel has room to list.
int lab_open_list_rows(const Pen *panel);
void lab_write_panel(Scene *scene, const LabPicture *picture);

#endif
