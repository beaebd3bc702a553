// Key presses and clicks, as a game is given them.
#ifndef ENGINE_INPUT_H
#define ENGINE_INPUT_H

#include "core/point.h"

// A printable ASCII character, or one of these.
typedef int Key;
enum {
    PRESS_ARROW = 256, // arrows, hjkl or wasd
    PRESS_ENTER,
    PRESS_BACKSPACE,
    PRESS_TAB,
    PRESS_ESCAPE,
};

typedef struct {
    Key key;
    Direction direction; // of PRESS_ARROW
    Point at;            // the cursor's tile, after any move; or the tile clicked
    bool clicked;        // a PRESS_ENTER that came from the mouse
    bool dragged;        // clicked, by entering the tile with the button held
    bool held;           // the same key again at auto-repeat speed, or a later step of Shift+arrow
    bool left_hand;      // an arrow that was one of wasd, which a second person may have
} Input;

typedef struct {
    char text[8]; // "Enter", "Space", "m"
} KeyLabel;

KeyLabel key_label(Key key);

#endif
