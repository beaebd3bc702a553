// The ground, seen from the side, with a journal of its latest changes.
#ifndef LEMMINGS_CAVE_H
#define LEMMINGS_CAVE_H

#include "core/point.h"

// In three bands, so that one comparison tells them apart: harmless, deadly, solid.
typedef enum {
    GROUND_AIR,
    GROUND_HATCH,
    GROUND_EXIT,
    GROUND_GEM,
    GROUND_WATER,
    GROUND_TRAP,
    GROUND_VOID, // beyond the sides and the bottom
    GROUND_EARTH,
    GROUND_BRICK,
    GROUND_STEEL, // also the lid above the top row
} Ground;

// A tile's Ground, plus CAVE_BLOCKER where a blocker stands.
typedef uint8_t CaveCell;
enum { CAVE_BLOCKER = 16, CAVE_JOURNAL_LENGTH = 256 };

typedef struct {
    int32_t edits; // ever made, so it also tells whether anything has changed
    uint16_t tiles[CAVE_JOURNAL_LENGTH];
    CaveCell before[CAVE_JOURNAL_LENGTH];
} CaveJournal;

typedef struct {
    Size size;
    CaveCell *cells;
    CaveJournal *journal;
} Cave;

// What a level's symbol stands for.
Ground cave_ground_of(char symbol);
void cave_edit(Cave *cave, Point at, CaveCell cell);
// Undoes all but the first `edits`. False if the journal does not reach back so far.
bool cave_roll_back(Cave *cave, int32_t edits);

static inline CaveCell cave_cell(const Cave *cave, int x, int y) {
    if ((unsigned)x < (unsigned)cave->size.width && (unsigned)y < (unsigned)cave->size.height)
        return cave->cells[y * cave->size.width + x];
    return y < 0 ? GROUND_STEEL : GROUND_VOID;
}

static inline Ground cave_ground(const Cave *cave, int x, int y) {
    return (Ground)(cave_cell(cave, x, y) % CAVE_BLOCKER);
}

static inline bool cave_has_blocker(const Cave *cave, int x, int y) {
    return cave_cell(cave, x, y) >= CAVE_BLOCKER;
}

static inline bool cave_is_solid(const Cave *cave, int x, int y) {
    return cave_ground(cave, x, y) >= GROUND_EARTH;
}

static inline bool cave_is_harmless(const Cave *cave, int x, int y) {
    return cave_ground(cave, x, y) < GROUND_WATER;
}

static inline bool cave_is_soft(const Cave *cave, int x, int y) {
    return cave_is_solid(cave, x, y) && cave_ground(cave, x, y) != GROUND_STEEL;
}

// A lemming can stand here.
static inline bool cave_is_foothold(const Cave *cave, int x, int y) {
    return cave_is_harmless(cave, x, y) && cave_is_solid(cave, x, y + 1);
}

#endif
