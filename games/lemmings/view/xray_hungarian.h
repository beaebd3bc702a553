// A round of hiring by the Hungarian method: the table of costs, and each swap.
#ifndef LEMMINGS_VIEW_XRAY_HUNGARIAN_H
#define LEMMINGS_VIEW_XRAY_HUNGARIAN_H

#include "engine/scene.h"
#include "lemmings/rules/state.h"

const char *xray_hungarian_record(const Scene *scene, Xray *xray, const LemmingsState *colony);

#endif
