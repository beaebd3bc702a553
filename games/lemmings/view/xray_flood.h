// The flood from a job, tile by tile, on the cave as it was when the job was given out.
#ifndef LEMMINGS_VIEW_XRAY_FLOOD_H
#define LEMMINGS_VIEW_XRAY_FLOOD_H

#include "engine/scene.h"
#include "lemmings/rules/state.h"

const char *xray_flood_record(const Scene *scene, Xray *xray, const LemmingsState *colony,
                              Hire hire);

#endif
