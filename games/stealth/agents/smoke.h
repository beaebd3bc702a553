// Clouds of smoke. No guard sees into one, out of one or through one.
#ifndef STEALTH_AGENTS_SMOKE_H
#define STEALTH_AGENTS_SMOKE_H

#include "stealth/rules/state.h"

enum { SMOKE_RADIUS = 2 };

// The slot that a new cloud would take, or NULL if all of them still hang.
Cloud *stealth_spare_cloud(const StealthState *game);
// Whether a cloud at `centre` would reach a tile. Walls and doors stop it.
bool stealth_cloud_reaches(const StealthState *game, Point centre, Point at);
bool stealth_is_veiled(const StealthState *game, Point viewer, Point at);

#endif
