// What a typed character or a whole escape sequence means, on xterm, rxvt and the Linux console.
#ifndef UI_TERMINAL_KEYMAP_H
#define UI_TERMINAL_KEYMAP_H

#include "ui/terminal/press.h"

enum { KEYMAP_PAGE_LINES = 16, KEYMAP_WHEEL_LINES = 3 };

Press keymap_arrow(Direction direction, bool far);
// Each gives PRESSED_NOTHING for what means nothing to the game.
Press keymap_character(wchar_t character);
// `sequence` is what follows the Esc: "[1;2A".
Press keymap_sequence(const char *sequence);
// The three bytes after "Esc [ M", from a terminal that has only the old way to report a mouse.
Press keymap_old_mouse(const unsigned char report[3]);

#endif
