// The x-ray of the ghost's search for a raid: a step for each state that it expanded.
#ifndef STEALTH_VIEW_RAID_XRAY_H
#define STEALTH_VIEW_RAID_XRAY_H

#include "engine/scene.h"
#include "stealth/brains/ghost/raid.h"

// The steps are of this kind, and each has its expansion's index as its first value.
void stealth_record_raid(Xray *xray, uint8_t kind, const Raid *raid, Size size);
void stealth_draw_raid(Scene *scene, const Raid *raid, int expansion);

#endif
