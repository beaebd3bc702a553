// What a lab level means: its tiles as weights, and where the start and the goal are.
#ifndef LAB_TERRAIN_H
#define LAB_TERRAIN_H

#include "core/grid.h"
#include "engine/game.h"

enum { LAB_MUD = 3 }; // its weight
enum {
    LAB_SETTING_START,
    LAB_SETTING_GOAL,
    LAB_SETTING_DIRECTIONS,
    LAB_SETTING_SMOOTHING,
    LAB_SETTING_WEIGHT
};

typedef struct {
    Tile start, goal;
} LabEnds;

uint8_t lab_weight_of(char tile);
// Fills a grid of the level's size.
void lab_read_terrain(const Level *level, Grid *grid);
int lab_count_mud(const Grid *grid);

// As the level says. An end that it leaves out, as Moving AI maps do, goes as far from the other as
// it can while a route remains; with neither given, both go in the largest region.
LabEnds lab_find_ends(const Level *level, const Grid *grid);

void lab_validate(const Level *level, Problems *problems);

#endif
