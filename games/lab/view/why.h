// The Next line; or, when no run is on show, how the search went.
#ifndef LAB_VIEW_WHY_H
#define LAB_VIEW_WHY_H

#include "lab/view/view.h"

void lab_write_why(Scene *scene, const LabPicture *picture);
// Why the route is not the shortest. The picture must show an oversight.
void lab_explain_oversight(Pen *pen, const LabPicture *picture);

#endif
