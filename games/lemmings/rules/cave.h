// The ground, seen from the side, with a journal of its latest changes.
#ifndef LEMMINGS_RULES_CAVE_H
#define LEMMINGS_RULES_CAVE_H

#include "core/point.h"

// A tile is its Ground, with CELL_BLOCKER where a blocker stands.
typedef uint8_t CaveCell;
enum { CELL_DEADLY = 4, CELL_SOLID = 8, CELL_SOFT = 16, CELL_BLOCKER = 32 };

// Each holds the bits that say what it does, so that a rule tests one bit.
typedef enum {
    GROUND_AIR,
    GROUND_HATCH,
    GROUND_EXIT,
    GROUND_GEM,
    GROUND_WATER = CELL_DEADLY,
    GROUND_TRAP = CELL_DEADLY | 1,
    GROUND_VOID = CELL_DEADLY | 2, // beyond the sides and the bottom
    GROUND_STEEL = CELL_SOLID,     // also the lid above the top row
    GROUND_EARTH = CELL_SOLID | CELL_SOFT,
    GROUND_BRICK = GROUND_EARTH | 1, // differs only in its looks
} Ground;

enum { CAVE_JOURNAL_LENGTH = 256 };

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

// From and to the tiles of a level file, in which a brick is earth.
Ground cave_ground_of(char symbol);
char cave_symbol_of(Ground ground);
void cave_edit(Cave *cave, Point at, CaveCell cell);
// Undoes all but the first `edits`. False if the journal does not reach back so far.
bool cave_roll_back(Cave *cave, int32_t edits);

static inline CaveCell cave_cell(const Cave *cave, int x, int y) {
    if ((unsigned)x < (unsigned)cave->size.width && (unsigned)y < (unsigned)cave->size.height)
        return cave->cells[y * cave->size.width + x];
    return y < 0 ? GROUND_STEEL : GROUND_VOID;
}

static inline Ground cave_ground(const Cave *cave, int x, int y) {
    return (Ground)(cave_cell(cave, x, y) & ~CELL_BLOCKER);
}

static inline bool cave_has_blocker(const Cave *cave, int x, int y) {
    return cave_cell(cave, x, y) & CELL_BLOCKER;
}

static inline bool cave_is_solid(const Cave *cave, int x, int y) {
    return cave_cell(cave, x, y) & CELL_SOLID;
}

static inline bool cave_is_harmless(const Cave *cave, int x, int y) {
    return !(cave_cell(cave, x, y) & (CELL_SOLID | CELL_DEADLY));
}

static inline bool cave_is_soft(const Cave *cave, int x, int y) {
    return cave_cell(cave, x, y) & CELL_SOFT;
}

// A lemming can stand here.
static inline bool cave_is_foothold(const Cave *cave, int x, int y) {
    return cave_is_harmless(cave, x, y) && cave_is_solid(cave, x, y + 1);
}

#endif
