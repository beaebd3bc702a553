// Drives the real binary in a private tmux. Every wait is for something on the screen.
#ifndef TESTS_TMUX_H
#define TESTS_TMUX_H

#include "support/harness.h"

// Runs a shell command in an 80x24 pane, in a UTF-8 locale, with the scratch folder as its home
// and its working folder. When the command ends, the pane shows "exit status N".
PRINTF_LIKE(1) void tmux_start(const char *format, ...);
// A cmocka teardown.
int tmux_stop(void **unused);
#define terminal_test(test) cmocka_unit_test_teardown(test, tmux_stop)

// tmux key names with spaces between: "Enter Up q".
void tmux_keys(const char *keys);
// Bytes as the terminal would send them.
void tmux_send(const char *bytes);
void tmux_click(Point cell);
// Moves the mouse, with or without its left button held.
void tmux_point(Point cell, bool dragging);
// In brackets only if the program has asked for them.
void tmux_paste(const char *text);
void tmux_resize(int width, int height);

// Each is valid until the next call.
const char *tmux_screen(void);
const char *tmux_screen_with_colours(void);
// Expands a tmux format, such as "#{cursor_flag}".
const char *tmux_ask(const char *format);
// The first cell of some text, once it is on the screen.
Point tmux_find(const char *text);

#define wait_for(text) tmux_wait(text, true, __FILE__, __LINE__)
#define wait_until_gone(text) tmux_wait(text, false, __FILE__, __LINE__)
// Returns the screen that ended the wait, which may be a frame half drawn.
const char *tmux_wait(const char *text, bool present, const char *file, int line);

#endif
