// Words on the board, such as speech or the name of a job, placed where they hide the least.
#ifndef ENGINE_PICTURE_CALLOUT_H
#define ENGINE_PICTURE_CALLOUT_H

#include "engine/picture/board.h"

// Writes the tag's label beside a tile, whole and with nothing showing through; or not at all, and
// then returns false, if every place would hide a thing or an actor. Draw those first.
bool callout_draw(Board *board, Point at, const Tag *tag);
// What it would cost the picture to cover a row of cells.
int callout_cost(const Board *board, Point start, int columns);

#endif
