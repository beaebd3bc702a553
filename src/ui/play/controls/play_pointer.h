// The mouse moving over the board: pointing moves the cursor, and dragging repeats a click.
#ifndef UI_PLAY_CONTROLS_PLAY_POINTER_H
#define UI_PLAY_CONTROLS_PLAY_POINTER_H

#include "ui/play/play_state.h"

// A button has gone down on a tile.
void play_pointer_press(Play *play, Press button, Point tile);
// Marks the screen as changed only if the pointer has come to another tile.
void play_pointer_move(Play *play, Press motion);

#endif
