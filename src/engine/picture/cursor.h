// What a person finds their way round a board by: the cursor, and arrows where it scrolls.
#ifndef ENGINE_PICTURE_CURSOR_H
#define ENGINE_PICTURE_CURSOR_H

#include "engine/picture/board.h"

// Finishes the board with those on top. `cursor` is NULL for none.
void cursor_finish_board(Board *board, const Point *cursor, bool has_axes);

#endif
