// The marks, as large as their tiles allow, and the lines that they make.
#ifndef TICTACTOE_VIEW_PIECES_H
#define TICTACTOE_VIEW_PIECES_H

#include "engine/scene.h"
#include "tictactoe/view/glyphs.h"

// The board and every mark on it.
void pieces_draw(Board *board, const Marks *marks);
// A mark that only a search has made.
void pieces_draw_imagined(Board *board, Tile tile, Mark mark);
// The one that is about to be made, as the Next mark.
void pieces_draw_next(Scene *scene, Tile tile, Mark mark);
void pieces_draw_line(Board *board, const Marks *marks, Run run, int glyph);

#endif
