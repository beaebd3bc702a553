#include "engine/progress_record.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "engine/level/setting.h"

static const char *const help_words[] = {"alone", "assisted", NULL};
static const char *const result_words[] = {"played", "won", NULL};

int record_scoring(const Record *record) {
    return max_int(record->scoring, 1);
}

int record_compare(const void *left, const void *right) {
    const Record *a = left, *b = right;
    int order = strcmp(a->game, b->game);
    order = order ? order : strcmp(a->level, b->level);
    order = order ? order : a->assisted - b->assisted;
    return order ? order : record_scoring(a) - record_scoring(b);
}

bool record_beats(const Record *record, const Record *other) {
    if (record->score != other->score)
        return record->score > other->score;
    return record->has_effort && (!other->has_effort || record->effort < other->effort);
}

// Moves `*names` to the start of its next name, and returns that name's length; 0 after the last.
static size_t find_name(const char **names) {
    if (!*names)
        return 0;
    *names += strspn(*names, ",");
    return strcspn(*names, ",");
}

static bool lists_name(const char *names, const char *name, size_t name_length) {
    for (size_t length; (length = find_name(&names)); names += length)
        if (length == name_length && strncmp(names, name, length) == 0)
            return true;
    return false;
}

bool record_has_medal(const Record *record, const char *name) {
    return lists_name(record->medals, name, strlen(name));
}

// Medals are known here only by name, so those of a later release are kept like any other.
static bool add_medals(Record *best, const char *names, Arena *arena) {
    char *joined = NULL;
    size_t size = (best->medals ? strlen(best->medals) : 0) + (names ? strlen(names) : 0) + 2;
    for (size_t length; (length = find_name(&names)); names += length) {
        if (lists_name(best->medals, names, length))
            continue;
        if (!joined) {
            joined = ARENA_ARRAY(arena, char, size);
            text_append(joined, size, "%s", best->medals ? best->medals : "");
            best->medals = joined;
        }
        text_append(joined, size, "%s%.*s", joined[0] ? "," : "", (int)length, names);
    }
    return joined != NULL;
}

bool record_absorb(Record *best, const Record *other, Arena *arena) {
    bool is_first_win = other->won && !best->won, is_better = record_beats(other, best);
    best->won |= other->won;
    best->won_in_format_1 |= other->won_in_format_1;
    if (is_better) {
        best->score = other->score;
        best->has_effort = other->has_effort;
        best->effort = other->effort;
    }
    return add_medals(best, other->medals, arena) || is_first_win || is_better;
}

static bool parse_scoring(Record *record, const char *text) {
    int64_t scoring;
    if (!text_to_number(text, &scoring) || scoring < 1 || scoring > INT_MAX)
        return false;
    record->scoring = (int)scoring;
    return true;
}

static bool parse_detail(Record *record, const char *name, const char *value) {
    if (strcmp(name, "scoring") == 0)
        return parse_scoring(record, value);
    if (strcmp(name, "effort") == 0)
        return (record->has_effort = text_to_number(value, &record->effort));
    if (strcmp(name, "won-in") == 0)
        return (record->won_in_format_1 = strcmp(value, "1") == 0);
    record->medals = value;
    return strcmp(name, "medals") == 0;
}

// The last bar is the one that counts, since a level's path may have its own.
static bool cut_details(Record *record, char *level) {
    char *bar = strrchr(level, '|'), *rest = NULL;
    if (!bar)
        return false;
    *bar = '\0';
    for (char *name = strtok_r(bar + 1, TEXT_SPACES, &rest); name;
         name = strtok_r(NULL, TEXT_SPACES, &rest)) {
        const char *value = strtok_r(NULL, TEXT_SPACES, &rest);
        if (!value || !parse_detail(record, name, value))
            return false;
    }
    return record->scoring > 0;
}

// Format 1 has no details, but a level's name may end in "(scoring 2)".
static void cut_scoring_from_name(Record *record, char *level) {
    static const char opening[] = " (scoring ";
    char *bracket = strrchr(level, '('), *last = level + strlen(level) - 1;
    record->scoring = 1;
    if (!bracket || bracket == level || *last != ')' ||
        strncmp(bracket - 1, opening, strlen(opening)) != 0)
        return;
    *last = '\0';
    if (parse_scoring(record, bracket - 1 + strlen(opening)))
        *bracket = '\0';
    else
        *last = ')';
}

bool record_parse(Record *record, char *line, int format) {
    char *fields[4], *rest = NULL;
    for (int index = 0; index < COUNT_OF(fields); index++) {
        fields[index] = strtok_r(index == 0 ? line : NULL, TEXT_SPACES, &rest);
        if (!fields[index] || !rest || !rest[0])
            return false;
    }
    int help = word_find(fields[1], help_words), result = word_find(fields[2], result_words);
    *record = (Record){fields[0], .assisted = help == 1, .won = result == 1};
    if (format == 1)
        cut_scoring_from_name(record, rest);
    else if (!cut_details(record, rest))
        return false;
    record->level = text_trim(rest);
    record->won_in_format_1 |=
        format == 1 && record->won && !record->assisted && strstr(record->level, " --");
    return help >= 0 && result >= 0 && text_to_number(fields[3], &record->score) &&
           record->level[0];
}

void record_print(FILE *out, const Record *record) {
    fprintf(out, "%s %s %s %" PRId64 " %s | scoring %d", record->game, help_words[record->assisted],
            result_words[record->won], record->score, record->level, record_scoring(record));
    if (record->has_effort)
        fprintf(out, " effort %" PRId64, record->effort);
    if (record->medals)
        fprintf(out, " medals %s", record->medals);
    fputs(record->won_in_format_1 ? " won-in 1\n" : "\n", out);
}
