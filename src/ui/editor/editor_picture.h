// Draws the level editor.
#ifndef UI_EDITOR_EDITOR_PICTURE_H
#define UI_EDITOR_EDITOR_PICTURE_H

#include "ui/editor/editor_state.h"

// The screen's `draw`, whose `self` is the Editor.
void editor_draw(void *self, Canvas *canvas);

#endif
