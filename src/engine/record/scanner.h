// Takes a game file a line and a word at a time, and reports the first fault with its place.
#ifndef ENGINE_RECORD_SCANNER_H
#define ENGINE_RECORD_SCANNER_H

#include <limits.h>

#include "engine/level/setting.h"

enum { SCANNER_LINE_BYTES = PATH_MAX + 64 };

typedef struct {
    const char *rest; // the lines to come
    int line;
    Problems *problems;
    bool has_failed;
    char *unread; // of this line
    Place place;  // of the last word taken
    char text[SCANNER_LINE_BYTES];
} Scanner;

// On to the next line that is neither blank nor a comment. False at the end, or after a fault.
bool scanner_next_line(Scanner *scanner);
// Always false. Only the first is reported.
PRINTF_LIKE(2) bool scanner_fail(Scanner *scanner, const char *format, ...);

// These give "" at the end of the line.
const char *scanner_word(Scanner *scanner);
const char *scanner_rest(Scanner *scanner);
// Takes the next word only if it is this one.
bool scanner_take(Scanner *scanner, const char *word);

// These fail, calling the word `what`, and then give their least value.
int64_t scanner_number(Scanner *scanner, const char *what, int64_t least, int64_t most);
uint64_t scanner_hex(Scanner *scanner, const char *what, int digits);
int scanner_choice(Scanner *scanner, const char *what, const char *const *choices);
// Fails if the line has more. Returns whether all is well.
bool scanner_end_line(Scanner *scanner);

#endif
