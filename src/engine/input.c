#include "engine/input.h"

KeyLabel key_label(Key key) {
    switch (key) {
    case PRESS_ARROW: return (KeyLabel){"arrows"};
    case PRESS_ENTER: return (KeyLabel){"Enter"};
    case PRESS_BACKSPACE: return (KeyLabel){"Bksp"};
    case PRESS_TAB: return (KeyLabel){"Tab"};
    case PRESS_ESCAPE: return (KeyLabel){"Esc"};
    case ' ': return (KeyLabel){"Space"};
    default: return (KeyLabel){{(char)key}};
    }
}
