// A random house: rooms in a grid, joined by a tree of openings and a few more to make loops.
// Nothing here asks whether a thief could get through; it only keeps every floor tile connected.
#ifndef STEALTH_LEVEL_GENERATE_H
#define STEALTH_LEVEL_GENERATE_H

#include "engine/level/level.h"

// Room for six rooms.
enum { LEAST_RANDOM_WIDTH = 22, LEAST_RANDOM_HEIGHT = 15 };

void stealth_generate(Level *level, Random *random);

#endif
