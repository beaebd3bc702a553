// Lamps, bells and racks of weapons: what the thief can spoil, and what a guard knows of that.
#ifndef STEALTH_AGENTS_FIXTURES_H
#define STEALTH_AGENTS_FIXTURES_H

#include "stealth/rules/state.h"

// Cuts a bell's rope or empties a rack, if there is one on the tile.
void stealth_spoil_fixture(StealthState *game, Point at);
// A man misses a light, or sees that a thing is spoiled, whichever way he is facing.
void stealth_notice_damage(Actor actor);

// The nearest that he can walk to, or NO_TILE: a BELL or a RACK that he believes to be sound, or a
// burning lamp.
Tile stealth_nearest_fixture(Actor actor, char tile);
Tile stealth_nearest_flame(Actor actor);

#endif
