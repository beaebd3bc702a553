// Runs the real binary on a bare pseudo-terminal, for what tmux hides: the bytes, the signals, and
// the terminal going away. The benchmark uses it too, so it does not depend on cmocka.
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include <stdbool.h>
#include <sys/types.h>

#include "core/clock.h"
#include "core/point.h"

typedef struct {
    pid_t pid;
    int master;
    int64_t bytes_read;
    size_t length;
    char recent[1 << 16]; // output since the last pty_send; the oldest goes when this is full
} Pty;

// `command` is for the shell, and should end by `exec`ing the program.
void pty_open(Pty *pty, Size size, const char *command);
void pty_send(Pty *pty, const char *bytes);
// Takes what output there is; false if none comes in time.
bool pty_read(Pty *pty, Microseconds patience);
bool pty_wait_for(Pty *pty, const char *bytes);
// Reads until the program ends, and returns its wait status; kills it and returns -1 if it lingers.
int pty_wait_for_exit(Pty *pty);
void pty_hang_up(Pty *pty);
bool pty_echoes(const Pty *pty);
// A number from /proc/PID/status, such as "VmHWM"; -1 if there is none.
int64_t pty_process_figure(const Pty *pty, const char *name);

#endif
