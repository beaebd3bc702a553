// Something that the player did.
#ifndef UI_TERMINAL_PRESS_H
#define UI_TERMINAL_PRESS_H

#include <wchar.h>

#include "engine/input.h"

typedef enum {
    PRESSED_NOTHING,
    PRESSED_KEY,
    PRESSED_BUTTON,  // `key` is PRESS_ENTER for the left button, PRESS_BACKSPACE for the right
    PRESSED_DRAG,    // the mouse moved with the left button held
    PRESSED_HOVER,   // it moved otherwise
    PRESSED_RELEASE, // a button was let go
    PRESSED_PASTE,   // one `character` of pasted text, which is never a command
    PRESSED_SCROLL,  // the wheel or a page key; `lines` is negative for up
    PRESSED_RESIZE,
    PRESSED_RESUME, // the process was stopped, and has been continued
} PressKind;

typedef struct {
    PressKind kind;
    Key key;
    wchar_t character;   // as typed, before hjkl and wasd became arrows
    Direction direction; // of PRESS_ARROW
    bool far;            // with Shift
    bool amid_text;      // it came all at once with other letters, so it may have been pasted
    int repeats;         // how many times it has come at auto-repeat speed
    int lines;
    Point cell; // under the mouse
} Press;

// These come in floods and ask for nothing, so they neither close nor confirm anything.
static inline bool press_is_motion(Press press) {
    return press.kind == PRESSED_DRAG || press.kind == PRESSED_HOVER ||
           press.kind == PRESSED_RELEASE;
}

static inline bool press_is_left_handed(Press press) {
    return press.character && wcschr(L"wasdWASD", press.character);
}

#endif
