// Another program, spoken to in lines. Nothing here blocks for longer than it is told to, and
// neither the program nor what it starts outlives this one, however this one ends.
#ifndef CORE_CHILD_H
#define CORE_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "core/clock.h"

enum { CHILD_ERRORS_BYTES = 1024 };

// Zeroed, it has not been started.
typedef struct {
    pid_t process, keeper;
    int input, output, errors, lifeline;
    int unread; // the other end of its input, held to see what it has left there
    int log;    // gets all of its standard error; -1 for none
    const char *unsent;
    size_t unsent_bytes;
    char *received;
    size_t capacity, first, last;         // of `received`, and what in it has not been handed over
    char last_errors[CHILD_ERRORS_BYTES]; // the end of its standard error
    int status;                           // as from waitpid, once stopped
} Child;

typedef enum {
    CHILD_BUSY, // no whole line yet
    CHILD_SPOKE,
    CHILD_ENDED,
    CHILD_FLOODED, // a line is longer than the limit
} ChildNews;

// Has the shell run a command. False, with errno set, if even that cannot be done.
bool child_start(Child *child, const char *command, size_t longest_line, int log);
// Closes its input, allows it some time to finish, and kills whatever is left.
void child_stop(Child *child, Microseconds grace);

// The bytes must last until they have been read.
void child_send(Child *child, const char *bytes, size_t count);
bool child_has_read_all(const Child *child);
// Goes on sending for so long at most, and leaves what it writes for later.
void child_feed(Child *child, Microseconds patience);
// Sends and receives for so long at most. A line lasts until the next call.
ChildNews child_listen(Child *child, Microseconds patience, char **line);

#endif
