// The numbers that make each difficulty what it is.
#ifndef STEALTH_LEVEL_DIFFICULTY_H
#define STEALTH_LEVEL_DIFFICULTY_H

#include "engine/level/level.h"

typedef enum { EASY, NORMAL, HARD, ADAPTIVE } Difficulty;

typedef struct {
    int thief_health;
    int extra_sight;
    int search_turns;
    int glimpse_alertness, clear_alertness; // gained in a turn of each kind of sighting
} Keenness;

extern const Keenness stealth_keenness[];            // for all but ADAPTIVE
extern const char *const stealth_difficulty_names[]; // ends with NULL

// As the level says, or else its difficulty.
int stealth_opening_health(const Level *level);

#endif
