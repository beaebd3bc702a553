// A random house: rooms in a grid, joined by a tree of openings and a few more to make loops.
// Nothing here asks whether a thief could get through; it only keeps every floor tile connected.
#ifndef STEALTH_LEVEL_GENERATE_H
#define STEALTH_LEVEL_GENERATE_H

#include "engine/level/level.h"

// Room for six rooms.
enum { LEAST_RANDOM_WIDTH = 22, LEAST_RANDOM_HEIGHT = 15 };

// How large, how bright and how well guarded a house is to be. Percentages are of rooms.
typedef struct {
    Size size;
    const char *const *kinds; // of guard, each as likely as the next
    int kind_count;
    int guards;     // 0 for one in each room but the thief's
    int extra_loot; // besides two pieces
    int lamp_percent, hideout_percent;
    int rat_percent;  // the chance of a nest in the house
    bool has_captain; // one more guard, with his bell and his rack
} Blueprint;

void stealth_generate_from(Level *level, Random *random, const Blueprint *blueprint);
void stealth_generate(Level *level, Random *random);

#endif
