#include "engine/level/phrase.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

bool phrase_has_more(const Phrase *phrase) {
    return !phrase->failed && phrase->next < phrase->line->count;
}

Word phrase_peek(const Phrase *phrase) {
    const BlockLine *line = phrase->line;
    if (phrase->next < line->count)
        return line->words[phrase->next];
    Place start = line->words[0].place;
    return (Word){"", {start.line, start.column + (int)strlen(line->text)}};
}

void phrase_fail(Phrase *phrase, const char *format, ...) {
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Word word = phrase_peek(phrase);
    if (!phrase->failed)
        problems_error(phrase->problems, word.place, "%s",
                       word.text[0] == '#' ? "comments go on lines of their own" : message);
    phrase->failed = true;
}

void phrase_misspelt(Phrase *phrase, const char *noun, const Spelling *spelling) {
    if (!spelling->nearest)
        phrase_fail(phrase, "there is no %s to name here", noun);
    else if (!spelling->wrong[0])
        phrase_fail(phrase, "the %s is missing; write one, such as '%s'", noun, spelling->nearest);
    else
        phrase_fail(phrase, "unknown %s '%.40s'; the nearest is '%s'", noun, spelling->wrong,
                    spelling->nearest);
}

bool phrase_take(Phrase *phrase, const char *word) {
    bool is_next = phrase_has_more(phrase) && strcasecmp(phrase_peek(phrase).text, word) == 0;
    phrase->next += is_next;
    return is_next;
}

// The term that the next two words would be with a hyphen between them, or NULL.
static const char *find_hyphenated(const Phrase *phrase, const Glossary *glossary) {
    if (phrase->next + 1 >= phrase->line->count)
        return NULL;
    const Word *words = &phrase->line->words[phrase->next];
    char joined[100];
    snprintf(joined, sizeof joined, "%.40s-%.40s", words[0].text, words[1].text);
    int index = glossary_find(glossary, joined);
    return index < 0 ? NULL : glossary->terms[index].name;
}

int phrase_term(Phrase *phrase, const Glossary *glossary) {
    Spelling spelling = {phrase_peek(phrase).text};
    int index = phrase->failed ? -1 : glossary_find(glossary, spelling.wrong);
    if (index >= 0) {
        phrase->next++;
        return index;
    }
    const char *hyphenated = find_hyphenated(phrase, glossary);
    if (hyphenated)
        phrase_fail(phrase, "write '%s' as one word, with its hyphen", hyphenated);
    for (const Term *term = glossary->terms; term->name; term++)
        spelling_offer(&spelling, term->name);
    phrase_misspelt(phrase, glossary->noun, &spelling);
    return -1;
}

int phrase_number(Phrase *phrase, const char *what, int least, int most) {
    int number = least;
    if (!phrase_has_more(phrase) || phrase_peek(phrase).text[0] == '#')
        phrase_fail(phrase, "%s is missing; write a whole number from %d to %d", what, least, most);
    else if (word_to_number(phrase_peek(phrase), what, least, most, &number, phrase->problems))
        phrase->next++;
    else
        phrase->failed = true;
    return number;
}

const char *phrase_text(Phrase *phrase, const char *what, int columns, Arena *arena) {
    const BlockLine *line = phrase->line;
    const char *text =
        line->text + (phrase_peek(phrase).place.column - line->words[0].place.column);
    if (text[0] == '#' || !text_is_utf8(text))
        phrase_fail(phrase, "%s is not UTF-8; save the file as UTF-8", what);
    else if (text_width(text) > columns || text_length(text) > columns)
        phrase_fail(phrase, "%s is too long; the limit is %d characters", what, columns);
    if (phrase->failed)
        return "";
    phrase->next = line->count;
    size_t size = 3 * strlen(text) + 8; // a control becomes a replacement character
    return text_printable(ARENA_ARRAY(arena, char, size), size, text);
}

bool phrase_end(Phrase *phrase) {
    if (phrase_has_more(phrase))
        phrase_fail(phrase, "'%.40s' is one word too many for `%.40s`", phrase_peek(phrase).text,
                    phrase->line->words[0].text);
    return !phrase->failed;
}

bool phrase_end_alone(Phrase *phrase) {
    const BlockLine *line = phrase->line;
    if (phrase_end(phrase) && line->size > 1) {
        problems_error(phrase->problems, line[1].words[0].place,
                       "nothing goes under `%.40s`; indent this line less", line->words[0].text);
        phrase->failed = true;
    }
    return !phrase->failed;
}
