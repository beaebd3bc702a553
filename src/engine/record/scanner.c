#include "engine/record/scanner.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

bool scanner_fail(Scanner *scanner, const char *format, ...) {
    char message[sizeof scanner->problems->list->message];
    PRINT_ARGUMENTS(message, format);
    if (!scanner->has_failed)
        problems_error(scanner->problems, scanner->place, "%s", message);
    scanner->has_failed = true;
    return false;
}

bool scanner_next_line(Scanner *scanner) {
    while (!scanner->has_failed && *scanner->rest) {
        size_t length = strcspn(scanner->rest, "\r\n");
        scanner->place = (Place){++scanner->line, 1};
        if (length >= sizeof scanner->text)
            return scanner_fail(scanner, "this line is too long; the limit is %d bytes",
                                SCANNER_LINE_BYTES - 1);
        char *copy = memcpy(scanner->text, scanner->rest, length);
        copy[length] = '\0';
        scanner->rest = text_skip_line(scanner->rest + length);
        scanner->unread = length > 0 ? text_trim(text_next_line(&copy)) : copy;
        if (*scanner->unread && *scanner->unread != '#')
            return true;
    }
    return false;
}

static const char *take_bytes(Scanner *scanner, size_t length) {
    char *word = scanner->unread, *end = word + length;
    scanner->place.column = 1 + (int)(word - scanner->text);
    scanner->unread = end + strspn(end, TEXT_SPACES);
    *end = '\0';
    return word;
}

const char *scanner_word(Scanner *scanner) {
    return take_bytes(scanner, strcspn(scanner->unread, TEXT_SPACES));
}

const char *scanner_rest(Scanner *scanner) {
    return take_bytes(scanner, strlen(scanner->unread));
}

bool scanner_take(Scanner *scanner, const char *word) {
    size_t length = strcspn(scanner->unread, TEXT_SPACES);
    bool is_next = length == strlen(word) && strncasecmp(scanner->unread, word, length) == 0;
    if (is_next)
        take_bytes(scanner, length);
    return is_next;
}

int64_t scanner_number(Scanner *scanner, const char *what, int64_t least, int64_t most) {
    const char *word = scanner_word(scanner);
    int64_t number;
    if (text_to_number(word, &number) && number >= least && number <= most)
        return number;
    scanner_fail(scanner, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%.40s'",
                 what, least, most, word);
    return least;
}

uint64_t scanner_hex(Scanner *scanner, const char *what, int digits) {
    const char *word = scanner_word(scanner);
    if (strspn(word, "0123456789abcdefABCDEF") == (size_t)digits && !word[digits])
        return strtoull(word, NULL, 16);
    scanner_fail(scanner, "%s must be %d hexadecimal digits, not '%.40s'", what, digits, word);
    return 0;
}

int scanner_choice(Scanner *scanner, const char *what, const char *const *choices) {
    const char *word = scanner_word(scanner);
    int index = 0;
    scanner->has_failed =
        scanner->has_failed ||
        !word_to_choice((Word){word, scanner->place}, what, choices, &index, scanner->problems);
    return index;
}

bool scanner_end_line(Scanner *scanner) {
    if (*scanner->unread)
        scanner_fail(scanner, "'%.40s' does not belong on this line", scanner_rest(scanner));
    return !scanner->has_failed;
}
