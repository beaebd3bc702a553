// The editor's keys and mouse on the board: brushes and shapes.
#ifndef UI_EDITOR_EDITOR_DRAWING_H
#define UI_EDITOR_EDITOR_DRAWING_H

#include "ui/editor/editor_state.h"

// False if the key is not for drawing.
bool editor_take_drawing_key(Editor *editor, Press press);
void editor_take_mouse(Editor *editor, Press press);

#endif
