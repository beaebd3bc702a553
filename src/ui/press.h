// Something that the player did.
#ifndef UI_PRESS_H
#define UI_PRESS_H

#include <wchar.h>

#include "engine/input.h"

typedef enum {
    PRESSED_NOTHING,
    PRESSED_KEY,
    PRESSED_BUTTON, // `key` is PRESS_ENTER for the left button, PRESS_BACKSPACE for the right
    PRESSED_SCROLL, // the wheel or a page key; `lines` is negative for up
    PRESSED_RESIZE,
    PRESSED_RESUME, // the process was stopped, and has been continued
} PressKind;

typedef struct {
    PressKind kind;
    Key key;
    wchar_t character;   // as typed, before hjkl and wasd became arrows
    Direction direction; // of PRESS_ARROW
    bool far;            // with Shift
    int repeats;         // how many times it has come at auto-repeat speed
    int lines;
    Point cell; // under the mouse
} Press;

#endif
