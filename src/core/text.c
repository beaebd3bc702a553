#include "core/text.h"

#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

bool text_start(void) {
    setlocale(LC_CTYPE, "");
    bool user_has_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (!user_has_utf8)
        setlocale(LC_CTYPE, "C.UTF-8");
    return user_has_utf8;
}

// These are printable, but reorder the rest of the line.
static bool overrides_direction(wchar_t character) {
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

wchar_t text_next(const char **text) {
    if (**text >= ' ' && **text <= '~')
        return (unsigned char)*(*text)++;
    wchar_t character = 0;
    size_t length = mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX), &(mbstate_t){0});
    bool valid = length >= 1 && length <= MB_LEN_MAX;
    *text += valid ? length : 1;
    bool printable = valid && wcwidth(character) >= 0 && !overrides_direction(character);
    return printable ? character : TEXT_REPLACEMENT;
}

int text_length(const char *text) {
    size_t valid = mbstowcs(NULL, text, 0); // much the quicker, but it gives up at a bad byte
    int length = 0;
    for (; valid == (size_t)-1 && *text; length++)
        text_next(&text);
    return valid == (size_t)-1 ? length : (int)valid;
}

int text_width(const char *text) {
    int width = 0;
    while (*text)
        width += wcwidth(text_next(&text));
    return width;
}

bool text_is_utf8(const char *text) {
    return mbstowcs(NULL, text, 0) != (size_t)-1;
}

char *text_printable(char *safe, size_t size, const char *text) {
    size_t used = 0;
    while (*text) {
        const char *start = text;
        bool replaced = text_next(&text) == TEXT_REPLACEMENT;
        size_t length = replaced ? 1 : (size_t)(text - start);
        if (used + length >= size)
            break;
        memcpy(safe + used, !replaced ? start : *start == '\t' ? " " : "?", length);
        used += length;
    }
    safe[used] = '\0';
    return safe;
}

char *text_trim(char *text) {
    text += strspn(text, TEXT_SPACES);
    char *end = text + strlen(text);
    while (end > text && strchr(TEXT_SPACES, end[-1]))
        end--;
    *end = '\0';
    return text;
}

Text text_of(const char *format, ...) {
    Text phrase;
    PRINT_ARGUMENTS(phrase.text, format);
    return phrase;
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

const char *text_plural(int64_t count) {
    return count == 1 ? "" : "s";
}

// Returns what follows the number and any spaces after it, or NULL.
static const char *read_number(const char *text, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end == text || errno ? NULL : end + strspn(end, TEXT_SPACES);
}

bool text_to_number(const char *text, int64_t *number) {
    const char *rest = read_number(text, number);
    return rest && !*rest;
}

static bool read_pair(const char *text, const wchar_t *separators, int *first, int *second) {
    int64_t a, b;
    const char *rest = read_number(text, &a);
    if (!rest || !*rest || !wcschr(separators, text_next(&rest)) || !text_to_number(rest, &b))
        return false;
    *first = (int)a;
    *second = (int)b;
    return *first == a && *second == b;
}

bool text_to_point(const char *text, Point *point) {
    return read_pair(text, L",", &point->x, &point->y);
}

bool text_to_size(const char *text, Size *size) {
    return read_pair(text, L"xX×", &size->width, &size->height);
}

char *text_read_file(const char *path, Arena *arena, const char **cause) {
    return text_read_file_within(path, TEXT_FILE_LIMIT, arena, cause);
}

static const char *name_limit(size_t limit, Arena *arena) {
    return arena_copy_text(arena,
                           text_of("it is larger than the limit of %zu MiB", limit >> 20).text);
}

char *text_read_file_within(const char *path, size_t limit, Arena *arena, const char **cause) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        *cause = strerror(errno);
        return NULL;
    }
    struct stat status; // a pipe or a device has no size
    bool is_small = fstat(fileno(file), &status) == 0 && status.st_size > 0 &&
                    (size_t)status.st_size < limit && S_ISREG(status.st_mode);
    size_t most = is_small ? (size_t)status.st_size : limit + 1;
    char *text = ARENA_ARRAY(arena, char, most + 1);
    size_t length = fread(text, 1, most, file);
    *cause = NULL;
    if (ferror(file))
        *cause = strerror(errno);
    else if (strlen(text) < length)
        *cause = "it is binary or UTF-16, and should be saved as UTF-8 text";
    else if (length > limit)
        *cause = name_limit(limit, arena);
    fclose(file);
    return *cause ? NULL : text;
}

// Text pasted from a web page has these where it shows spaces.
static void replace_no_break_spaces(char *line) {
    char *to = line;
    for (const char *from = line; *from; from++, to++) {
        bool no_break = from[0] == NO_BREAK_SPACE[0] && from[1] == NO_BREAK_SPACE[1];
        *to = *from;
        if (no_break) {
            *to = ' ';
            from++;
        }
    }
    *to = '\0';
}

// A tool that adds a byte-order mark may not notice that there is one already.
static size_t length_of_marks(const char *line) {
    size_t length = 0;
    while (strncmp(line + length, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        length += strlen(BYTE_ORDER_MARK);
    return length;
}

const char *text_skip_line(const char *line) {
    line += strcspn(line, "\r\n");
    return line + (line[0] == '\r' && line[1] == '\n' ? 2 : line[0] != '\0');
}

const char *text_line_ending(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    return end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

char *text_next_line(char **rest) {
    char *line = *rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (text_skip_line(end) - end);
    *end = '\0';
    line += length_of_marks(line);
    if (strstr(line, NO_BREAK_SPACE))
        replace_no_break_spaces(line);
    return line;
}

const char *text_find_column(const char *line, int column) {
    line += length_of_marks(line);
    for (; column > 1 && *line; column--)
        line += line[0] == NO_BREAK_SPACE[0] && line[1] == NO_BREAK_SPACE[1] ? 2 : 1;
    return line;
}
