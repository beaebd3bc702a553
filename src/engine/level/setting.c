#include "engine/level/setting.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/decimal.h"

#define DIGITS "0123456789"

enum { MAX_WORDS = 100 };

static const char *comment_advice(Word word) {
    return strchr(word.text, '#') ? "; comments go on lines of their own" : "";
}

static void name_choices(const char *const *choices, const char *between, char *names,
                         size_t size) {
    names[0] = '\0';
    for (int index = 0; choices[index]; index++)
        text_append(names, size, "%s%s", index ? between : "", choices[index]);
}

bool word_to_number(Word word, const char *what, int least, int most, int *number,
                    Problems *problems) {
    int64_t value;
    if (!text_to_number(word.text, &value) || value < least || value > most) {
        problems_error(problems, word.place,
                       "%s must be a whole number from %d to %d, not '%.40s'%s", what, least, most,
                       word.text, comment_advice(word));
        return false;
    }
    *number = (int)value;
    return true;
}

int word_find(const char *text, const char *const *choices) {
    for (int index = 0; choices[index]; index++)
        if (strcasecmp(text, choices[index]) == 0)
            return index;
    return -1;
}

int word_count_choices(const char *const *choices) {
    int count = 0;
    while (choices && choices[count])
        count++;
    return count;
}

bool word_to_choice(Word word, const char *what, const char *const *choices, int *index,
                    Problems *problems) {
    int found = word_find(word.text, choices);
    if (found < 0) {
        char names[200];
        name_choices(choices, ", ", names, sizeof names);
        problems_error(problems, word.place, "unknown %s '%.40s'; use one of: %s%s", what,
                       word.text, names, comment_advice(word));
        return false;
    }
    *index = found;
    return true;
}

// Copies the word at `*from` and moves both pointers past it. Spaces and commas part words, except
// for the comma of a point.
static void copy_word(const char **from, char **to) {
    const char *text = *from;
    size_t length = strcspn(text, TEXT_SPACES ",");
    *to = (char *)memcpy(*to, text, length) + length;
    *from = text + length;

    const char *comma = *from + strspn(*from, TEXT_SPACES);
    if (*comma == ',' && length > 0 && isdigit((unsigned char)text[length - 1])) {
        const char *second = comma + 1 + strspn(comma + 1, TEXT_SPACES);
        if (strspn(second, DIGITS "-") > 0) {
            length = strcspn(second, TEXT_SPACES ",");
            *(*to)++ = ',';
            *to = (char *)memcpy(*to, second, length) + length;
            *from = second + length;
        }
    }
    *(*to)++ = '\0';
}

static void read_list_line(const Setting *setting, Word whole, SettingValue *value, Arena *arena,
                           Problems *problems) {
    if (value->line_count >= setting->most) {
        problems_error(problems, whole.place, "too many %s lines; the limit is %d", setting->key,
                       setting->most);
        return;
    }
    Word words[MAX_WORDS];
    int count = 0;
    char *to = ARENA_ARRAY(arena, char, strlen(whole.text) + 1);
    for (const char *from = whole.text; *(from += strspn(from, TEXT_SPACES ","));) {
        Place place = {whole.place.line, whole.place.column + (int)(from - whole.text)};
        if (count == MAX_WORDS || *from == '#') {
            problems_error(problems, place, "%s",
                           *from == '#' ? "comments go on lines of their own"
                                        : "too many words; the limit is 100 on a line");
            return;
        }
        words[count++] = (Word){to, place};
        copy_word(&from, &to);
    }
    if (count == 0) {
        problems_error(problems, whole.place, "write %s %s", setting->key, setting->form);
        return;
    }
    Word *kept = memcpy(ARENA_ARRAY(arena, Word, count), words, (size_t)count * sizeof *words);
    value->lines = arena_grow(arena, value->lines, value->line_count, sizeof *value->lines);
    value->lines[value->line_count++] = (SettingLine){kept, count};
}

static bool word_to_point(Word word, const char *what, Point *point, Problems *problems) {
    bool valid = text_to_point(word.text, point);
    if (!valid)
        problems_error(problems, word.place, "%s must be X,Y, such as 3,4, not '%.40s'%s", what,
                       word.text, comment_advice(word));
    return valid;
}

static bool word_to_decimal(Word word, const Setting *setting, int *number, Problems *problems) {
    int value;
    if (!decimal_read(word.text, &value) || value < setting->least || value > setting->most) {
        problems_error(problems, word.place,
                       "%s must be a number from %g to %g, such as 1.5, not '%.40s'%s",
                       setting->key, decimal_value(setting->least), decimal_value(setting->most),
                       word.text, comment_advice(word));
        return false;
    }
    *number = value;
    return true;
}

void setting_read(const Setting *setting, Word word, SettingValue *value, Arena *arena,
                  Problems *problems) {
    const char *key = setting->key;
    value->place = word.place;
    switch (setting->kind) {
    case SETTING_NUMBER:
        value->given =
            word_to_number(word, key, setting->least, setting->most, &value->number, problems);
        break;
    case SETTING_DECIMAL:
        value->given = word_to_decimal(word, setting, &value->number, problems);
        break;
    case SETTING_CHOICE:
        value->given = word_to_choice(word, key, setting->choices, &value->number, problems);
        break;
    case SETTING_POINT: value->given = word_to_point(word, key, &value->point, problems); break;
    case SETTING_LIST:
        read_list_line(setting, word, value, arena, problems);
        value->given = value->line_count > 0;
        break;
    case SETTING_BLOCK:
        problems_error(problems, word.place, "a %s has many lines; write it in a level file", key);
        break;
    }
}

static const char *join_words(const SettingLine *line, Arena *arena) {
    size_t size = 1;
    for (int index = 0; index < line->count; index++)
        size += strlen(line->words[index].text) + 1;
    char *text = ARENA_ARRAY(arena, char, size);
    for (int index = 0; index < line->count; index++)
        text_append(text, size, "%s%s", index ? " " : "", line->words[index].text);
    return text;
}

const char *setting_print(const Setting *setting, const SettingValue *value, int line,
                          Arena *arena) {
    if (line >= (setting->kind == SETTING_LIST    ? value->line_count
                 : setting->kind == SETTING_BLOCK ? value->block_count
                                                  : value->given))
        return NULL;
    char text[32] = "";
    switch (setting->kind) {
    case SETTING_NUMBER: snprintf(text, sizeof text, "%d", value->number); break;
    case SETTING_DECIMAL:
        snprintf(text, sizeof text, DECIMAL_FORMAT, decimal_value(value->number));
        break;
    case SETTING_POINT: snprintf(text, sizeof text, "%d,%d", value->point.x, value->point.y); break;
    case SETTING_CHOICE: return setting->choices[value->number];
    case SETTING_LIST: return join_words(&value->lines[line], arena);
    case SETTING_BLOCK: return value->blocks[line].text;
    }
    return arena_copy_text(arena, text);
}

bool setting_has_default(const Setting *setting) {
    if (setting->kind == SETTING_CHOICE)
        return setting->fallback >= 0;
    return (setting->kind == SETTING_NUMBER || setting->kind == SETTING_DECIMAL) &&
           setting->fallback >= setting->least && setting->fallback <= setting->most;
}

void setting_describe_form(const Setting *setting, char *form, size_t size) {
    switch (setting->kind) {
    case SETTING_NUMBER: snprintf(form, size, "%d-%d", setting->least, setting->most); break;
    case SETTING_DECIMAL:
        snprintf(form, size, "%.1f-%.1f", decimal_value(setting->least),
                 decimal_value(setting->most));
        break;
    case SETTING_CHOICE: name_choices(setting->choices, "|", form, size); break;
    case SETTING_POINT: snprintf(form, size, "X,Y"); break;
    case SETTING_BLOCK:
    case SETTING_LIST: snprintf(form, size, "%s", setting->form); break;
    }
}
