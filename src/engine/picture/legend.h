// Legends, made from a game's table of glyphs.
#ifndef ENGINE_PICTURE_LEGEND_H
#define ENGINE_PICTURE_LEGEND_H

#include "engine/picture/board.h"
#include "engine/picture/pen.h"

// The glyphs that a board has shown lately. An entry keeps its place after its glyph has gone, for
// as long as there is room, so that the legend holds still.
typedef struct {
    const Glyph *entries[BOARD_MOST_GLYPHS];
    int count;
    unsigned occasion; // what was being shown; the legend starts afresh when that changes
} Legend;

// Takes in what a finished board shows. Newcomers go last, in the order of the game's table.
void legend_update(Legend *legend, const Board *board, const Glyph *glyphs, unsigned occasion);
// In lines, of which the last leaves `corner` columns free. Returns how many entries fit.
int legend_write_lines(Legend *legend, const Board *board, Pen *pen, int corner);
// The entries from `first` on, at the foot of what room the pen has left.
void legend_write_rest(const Legend *legend, int first, Pen *pen);
// In columns, and with the sprites that the board has if there is room for those.
void legend_write_columns(Legend *legend, const Board *board, Pen *pen);
// Every glyph of a table, for the help.
void legend_write_table(Pen *pen, const Glyph *glyphs);

#endif
