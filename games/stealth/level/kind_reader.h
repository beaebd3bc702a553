// Reads `kind` blocks: first those in maps/stealth, then the level's own.
#ifndef STEALTH_LEVEL_KIND_READER_H
#define STEALTH_LEVEL_KIND_READER_H

#include "engine/level/setting.h"
#include "stealth/level/kind.h"

// A kind with errors is listed too, but must not be played.
KindList stealth_read_kinds(const SettingValue *own, Arena *arena, Problems *problems);

#endif
