// A level as walkers, eyes and ears find it.
#ifndef STEALTH_LEVEL_HOUSE_H
#define STEALTH_LEVEL_HOUSE_H

#include "ai/reach.h"
#include "ai/senses.h"
#include "engine/level/level.h"

enum { LAMP_RADIUS = 3 };

typedef struct {
    const Level *level;
    Size size;
    Point start;
    TileList loot, exits, lamps;
    TileList fixtures; // bells and racks

    Grid floor; // as the thief walks it
    Grid air;   // as sound crosses it
    // These two are indexed by GuardTraits.animal.
    Grid walks[2];
    Tile *regions[2];

    Scenery scenery;
    uint8_t *light; // how many lamps shine on each tile
    Bfs flood;      // for anyone's use
} House;

// The level must have its start. Every lamp begins unlit.
void stealth_build_house(House *house, const Level *level, Arena *arena);
void stealth_switch_lamp(House *house, int lamp, bool on);
// What a guard pays to enter a tile that has nobody lying on it.
uint8_t stealth_walking_weight(char tile, bool animal);
bool stealth_connects(const House *house, bool animal, Point from, Point to);

#endif
