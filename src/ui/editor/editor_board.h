// Draws a draft from its game's table of tiles, since no game can draw a level that it refuses.
#ifndef UI_EDITOR_EDITOR_BOARD_H
#define UI_EDITOR_EDITOR_BOARD_H

#include "ui/editor/editor_state.h"

void editor_draw_board(Editor *editor, Canvas *canvas, Rect area);
// How a brush's mark looks there.
Tag editor_tag_of(const Brush *brush);

#endif
