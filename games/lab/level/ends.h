// Where the start and the goal of a lab level are.
#ifndef LAB_LEVEL_ENDS_H
#define LAB_LEVEL_ENDS_H

#include "lab/level/format.h"

typedef struct {
    Tile start, goal;
} LabEnds;

// How many tiles bear the letter of the start, or of the goal. In a Moving AI map those letters are
// terrain, and mark nothing.
int lab_count_markers(const Level *level, LabSetting end);
// The one such tile, unless a setting outranks it; otherwise NO_TILE.
Tile lab_marked_end(const Level *level, LabSetting end);
// By a setting or a marker; otherwise NO_TILE.
Tile lab_stated_end(const Level *level, LabSetting end);
// An end that is not stated goes as far from the other as it can while a route remains; with
// neither stated, both go in the largest region of land.
LabEnds lab_find_ends(const Level *level, const Grid *grid);
// Gives a setting to each end that has neither one nor a marker.
void lab_spell_out(Level *level);

#endif
