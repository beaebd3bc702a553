// The status line, and the verdict on a run.
#ifndef LAB_VIEW_STATUS_H
#define LAB_VIEW_STATUS_H

#include "lab/view/view.h"

void lab_write_status(Pen *pen, const LabPicture *picture);
void lab_write_verdict(Scene *scene, const LabPicture *picture);

#endif
