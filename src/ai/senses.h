// What an agent can perceive: sight in a cone, hearing, and things close by. None of the three
// works through a wall.
#ifndef AI_SENSES_H
#define AI_SENSES_H

#include "ai/bfs.h"
#include "ai/sight.h"

typedef struct {
    SightMap sight;
    const uint8_t *light; // for each tile, non-zero where it is lit
} Scenery;

typedef struct {
    Point at;
    Direction facing;
    int range;      // to a lit tile
    int dark_range; // to any other; no more than `range`
    int spread;     // tiles to each side for 100 ahead, so 100 is a right angle in all
} Eyes;

// The far third of the range gives only a glimpse.
typedef enum { SIGHTING_NONE, SIGHTING_GLIMPSE, SIGHTING_CLEAR } Sighting;

Sighting senses_look(const Scenery *scenery, const Eyes *eyes, Point target);
// Lists the tiles for which senses_look gives a sighting, and returns how many. `seen` needs room
// for SIGHT_CAPACITY(range + 1).
int senses_cone(const Scenery *scenery, const Eyes *eyes, Point *seen);

// Whether two tiles are within `radius`, in any direction and any light, with nothing between.
bool senses_near(const SightMap *map, Point a, Point b, int radius);

enum { SOUND_MAX_LOUDNESS = 24 };

// The workspace for hearing, which afterwards holds the last sound. Its size is fixed.
typedef struct {
    const Grid *grid;
    Point source;
    int loudness;
    Bfs flood;
    Point *reached; // where it can be heard, loudest first
    int reached_count;
} Sound;

void sound_init(Sound *sound, Arena *arena);
// Sound goes round corners as a four-way walker would. Entering a tile takes its weight off the
// loudness, so a door is a heavy tile.
void sound_spread(Sound *sound, const Grid *grid, Point source, int loudness);
// 0 where it cannot be heard.
int sound_loudness_at(const Sound *sound, Point at);

#endif
