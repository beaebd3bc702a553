// The x-ray runs the search again in a workspace of its own, and stops it at the step on show. So
// the open set and the costs on screen are those that the search had at that moment.
#ifndef LAB_VIEW_XRAY_H
#define LAB_VIEW_XRAY_H

#include "lab/view/view.h"

typedef struct {
    const Tile *tiles;
    int count;
} LabWay;

const char *lab_xray(const Scene *scene, Xray *xray);
// The x-ray's search, brought to the step that is shown.
const Pathfinder *lab_xray_finder(const Xray *xray);
// From the start to a tile that it has reached; valid until the next call.
LabWay lab_xray_way_to(const Xray *xray, Tile tile);
void lab_xray_explain(Scene *scene, const LabPicture *picture);

#endif
