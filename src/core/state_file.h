// The text files that the program keeps for itself, under $XDG_STATE_HOME. One that must outlast a
// release opens with a heading and the number of its format, such as `gridwit scores 2`.
#ifndef CORE_STATE_FILE_H
#define CORE_STATE_FILE_H

#include <limits.h>

#include "core/text.h"

// What to tell a user who has no such folder.
#define STATE_FILE_ADVICE "set HOME or XDG_STATE_HOME"

// Cuts up a file's text. Returns why it is refused, or nothing if it is sound.
typedef Text StateParser(void *context, char *text);

// False if the user has no state folder.
bool state_file_path(char path[PATH_MAX], const char *name);
// Returns what the parser does, or why the file cannot be read. One that is not there is sound.
Text state_file_read(const char *path, StateParser *parse, void *context);
// The number after the heading, or 0 if the line is anything else.
int64_t state_file_format(const char *line, const char *heading);

// Refusals.
Text state_file_too_new(void);
Text state_file_damaged_at(int line);

#endif
