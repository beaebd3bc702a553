#include "lemmings/cave.h"

Ground cave_ground_of(char symbol) {
    switch (symbol) {
    case '#': return GROUND_STEEL;
    case '%': return GROUND_EARTH;
    case 'S': return GROUND_HATCH;
    case 'E': return GROUND_EXIT;
    case '~': return GROUND_WATER;
    case '^': return GROUND_TRAP;
    case '$': return GROUND_GEM;
    default: return GROUND_AIR;
    }
}

void cave_edit(Cave *cave, Point at, CaveCell cell) {
    Tile tile = tile_of(cave->size, at);
    int entry = cave->journal->edits++ % CAVE_JOURNAL_LENGTH;
    cave->journal->tiles[entry] = (uint16_t)tile;
    cave->journal->before[entry] = cave->cells[tile];
    cave->cells[tile] = cell;
}

bool cave_roll_back(Cave *cave, int32_t edits) {
    CaveJournal *journal = cave->journal;
    if (journal->edits - edits > CAVE_JOURNAL_LENGTH)
        return false;
    while (journal->edits > edits) {
        int entry = --journal->edits % CAVE_JOURNAL_LENGTH;
        cave->cells[journal->tiles[entry]] = journal->before[entry];
    }
    return true;
}
