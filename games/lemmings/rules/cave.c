#include "lemmings/rules/cave.h"

#include <string.h>

static const char symbols[] = {[GROUND_AIR] = '.',   [GROUND_HATCH] = 'S', [GROUND_EXIT] = 'E',
                               [GROUND_GEM] = '$',   [GROUND_WATER] = '~', [GROUND_TRAP] = '^',
                               [GROUND_STEEL] = '#', [GROUND_EARTH] = '%', [GROUND_BRICK] = '%'};

Ground cave_ground_of(char symbol) {
    const char *found = memchr(symbols, symbol, sizeof symbols);
    return found ? (Ground)(found - symbols) : GROUND_AIR;
}

char cave_symbol_of(Ground ground) {
    return symbols[ground];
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
