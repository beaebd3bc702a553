// Legends, made from a game's table of glyphs.
#ifndef ENGINE_LEGEND_H
#define ENGINE_LEGEND_H

#include "engine/board.h"
#include "engine/pen.h"

// One line for the glyphs that are on the board now, as many as fit.
void legend_write_line(Pen *pen, const Board *board, const Glyph *glyphs);
// Every glyph, in columns.
void legend_write_table(Pen *pen, const Glyph *glyphs);

#endif
