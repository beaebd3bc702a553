// The terminal: taking it over, waiting for the player, and giving it back as it was.
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "core/clock.h"
#include "engine/picture/canvas.h"
#include "ui/terminal/press.h"

typedef struct Terminal Terminal;

// NULL, with the reason in `trouble`, if there is no terminal fit to play on.
Terminal *terminal_open(bool ascii, const char **trouble);
// Restores the terminal. The caller has the last word, and then calls signals_pass_on.
void terminal_close(Terminal *terminal);

Size terminal_size(void);
Medium terminal_medium(const Terminal *terminal);
void terminal_show(Terminal *terminal, const Canvas *canvas);
// Sleeps until the player does something, or until the deadline; 0 only looks.
Press terminal_read(Terminal *terminal, Microseconds deadline);
// A signal asked the program to end, or the terminal has gone.
bool terminal_is_ending(const Terminal *terminal);

#endif
