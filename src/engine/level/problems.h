// What is wrong with a file, as FILE:LINE:COLUMN: messages.
#ifndef ENGINE_LEVEL_PROBLEMS_H
#define ENGINE_LEVEL_PROBLEMS_H

#include <stdio.h>

#include "core/text.h"

// Counted from 1. Line 0 is the command line.
typedef struct {
    int line, column;
} Place;

typedef struct {
    Place place;
    bool is_warning;
    char message[400];
} Problem;

enum { PROBLEMS_KEPT = 100 };

// Empty when zeroed.
typedef struct {
    int errors, warnings, kept;
    bool unreadable; // the file could not be read at all
    Problem list[PROBLEMS_KEPT];
} Problems;

void problems_clear(Problems *problems);
// Say what is wrong and what would be right. `problems` may be NULL, to ignore them. A message may
// quote the user's text: it is made safe to print.
PRINTF_LIKE(3) void problems_error(Problems *problems, Place place, const char *format, ...);
PRINTF_LIKE(3) void problems_warn(Problems *problems, Place place, const char *format, ...);

// In the order of the file.
void problems_print(const Problems *problems, const char *file, FILE *out);
// The first error on one line, for the screen.
void problems_summarise(const Problems *problems, const char *file, char *line, size_t size);

#endif
