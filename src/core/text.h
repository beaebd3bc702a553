// Text that came from users: reading it, and showing it without letting it act on the terminal.
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

#include "core/arena.h"
#include "core/point.h"

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
// In such a function: prints its format and arguments into an array, cutting what does not fit.
#define PRINT_ARGUMENTS(array, format)                                                             \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

#define TEXT_SPACES " \t\v\f"
#define TEXT_REPLACEMENT L'\uFFFD'

// A phrase that a function can return, to be used within a statement as `text_of(...).text`.
typedef struct {
    char text[400];
} Text;

PRINTF_LIKE(1) Text text_of(const char *format, ...);

// Call once, first. Text inside the program is always UTF-8; returns whether the user's is too.
bool text_start(void);

// Reads one character and moves past it. Controls and invalid bytes come back as the replacement.
wchar_t text_next(const char **text);
// In characters, as text_next counts them.
int text_length(const char *text);
// Terminal columns.
int text_width(const char *text);
bool text_is_utf8(const char *text);
// A copy that is safe to print, cut at a character to fit `size` bytes. Returns `safe`.
char *text_printable(char *safe, size_t size, const char *text);
// Strips white space from both ends, in place.
char *text_trim(char *text);
// Appends to a string in a buffer of `size` bytes, cutting what does not fit.
PRINTF_LIKE(3) void text_append(char *buffer, size_t size, const char *format, ...);
// "s" unless the count is one.
const char *text_plural(int64_t count);

// Each of these accepts the whole text or nothing.
bool text_to_number(const char *text, int64_t *number);
bool text_to_point(const char *text, Point *point); // "3,4"
bool text_to_size(const char *text, Size *size);    // "30x20"

enum { TEXT_FILE_LIMIT = 4 << 20 };

// Reads a whole text file of at most TEXT_FILE_LIMIT bytes. On failure, NULL and the cause.
char *text_read_file(const char *path, Arena *arena, const char **cause);
char *text_read_file_within(const char *path, size_t limit, Arena *arena, const char **cause);
// Cuts the next line out of `*rest`, in place; NULL after the last. Takes LF, CRLF and CR,
// drops a byte-order mark, and makes no-break spaces plain.
char *text_next_line(char **rest);
// The start of the next line, or the end of the text.
const char *text_skip_line(const char *line);
// How the first line ends: LF, CRLF or CR.
const char *text_line_ending(const char *text);
// Where a column of a cut line, counted in bytes from 1, stands in the line as it was before.
const char *text_find_column(const char *line, int column);

#endif
