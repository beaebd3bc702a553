// What a lab level's tiles and settings mean.
#ifndef LAB_LEVEL_FORMAT_H
#define LAB_LEVEL_FORMAT_H

#include "ai/search.h"
#include "core/decimal.h"
#include "engine/level/level.h"

enum { LAB_FLOOR_TILE = '.', LAB_MUD_TILE = '~', LAB_WATER_TILE = 'W' };
enum { LAB_MUD = 3 }; // its weight

typedef enum {
    LAB_SETTING_START,
    LAB_SETTING_GOAL,
    LAB_SETTING_DIRECTIONS,
    LAB_SETTING_SMOOTHING,
    LAB_SETTING_WEIGHT,
    LAB_SETTING_HEURISTIC,
} LabSetting;

enum { LAB_GREATEST_WEIGHT = 10 * DECIMAL_ONE };

// The choices of `heuristic`. Until one is made, the estimate is the tightest for the directions.
enum {
    LAB_TIGHTEST = -1,
    LAB_OCTILE,
    LAB_MANHATTAN,
    LAB_EUCLIDEAN,
    LAB_CHEBYSHEV,
    LAB_HEURISTIC_COUNT
};
extern const char *const lab_heuristic_names[];

// The choice that is in force.
int lab_heuristic_choice(int choice, Ways ways);
Heuristic lab_heuristic(int choice);

uint8_t lab_weight_of(char tile);
// Fills a grid from tiles of its size. No move crosses a shore, so that a search needs no notion of
// water: to a route on either side, the other is a wall.
void lab_read_terrain(const char *tiles, Grid *grid);
// The same after one tile has changed.
void lab_reread_tile(const char *tiles, Grid *grid, Tile tile);
int lab_count_mud(const Grid *grid);

static inline bool lab_shore_parts(const char *tiles, Tile one, Tile other) {
    return (tiles[one] == LAB_WATER_TILE) != (tiles[other] == LAB_WATER_TILE);
}

#endif
