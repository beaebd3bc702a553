// The process's signals. A handler only takes note, and the screen's loop acts on the note.
#ifndef UI_TERMINAL_SIGNALS_H
#define UI_TERMINAL_SIGNALS_H

#include "core/clock.h"
#include <stdbool.h>

typedef enum { SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_RESIZE, SIGNAL_NOTE_COUNT } SignalNote;

// Call before ncurses starts, which then sets no handlers of its own.
void signals_catch(void);
// Has a crash write this to the terminal first. It must stay valid.
void signals_set_last_words(const char *text);

// Whether it has come since the last call.
bool signals_take(SignalNote note);
bool signals_ask_to_end(void);
// Sleeps until the file can be read, which gives true, or until a signal or the deadline.
bool signals_wait_for_input(int file, Microseconds deadline);

// Stops the process as Ctrl-Z would have, and returns when it is continued.
void signals_suspend(void);
// Ends the process by the signal that asked it to end, if one did.
void signals_pass_on(void);

#endif
