// Making a game, and copies of it in which to look ahead.
#ifndef STEALTH_SETUP_H
#define STEALTH_SETUP_H

#include "stealth/state.h"

void *stealth_open(World *world);
// Brings the caches into line with the state.
void stealth_refresh(Stealth *game);

Stealth *stealth_new_copy(const Level *level, Arena *arena);
// Makes `copy` equal to `game`, but with its own dice, and with only the guards who are on `stage`.
void stealth_imagine(Stealth *copy, const Stealth *game, Rect stage, Random dice);

#endif
