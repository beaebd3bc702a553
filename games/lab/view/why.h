// Why the search went as it did, in a line.
#ifndef LAB_VIEW_WHY_H
#define LAB_VIEW_WHY_H

#include "lab/view/view.h"

void lab_write_why(Pen *why, const LabPicture *picture);

#endif
