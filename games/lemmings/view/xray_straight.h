// A round of hiring by `straight`: each candidate's distance as the crow flies, and the real walk.
#ifndef LEMMINGS_VIEW_XRAY_STRAIGHT_H
#define LEMMINGS_VIEW_XRAY_STRAIGHT_H

#include "engine/scene.h"
#include "lemmings/rules/state.h"

const char *xray_straight_record(const Scene *scene, Xray *xray, const LemmingsState *colony);

#endif
