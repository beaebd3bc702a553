#include "lab/cli/scenario.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "engine/level/setting.h"

// The numbers are counted from the end of a line, since a map's name may hold spaces. That name is
// not checked: published files give it with the wrong folder.
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, NUMBERS, COLUMNS = NUMBERS + 2 };

typedef struct {
    Word first, last[NUMBERS];
    int count;
} Columns;

static Columns split(char *line, int number) {
    Columns columns = {0};
    char *rest = NULL;
    for (char *text = strtok_r(line, " \t", &rest); text; text = strtok_r(NULL, " \t", &rest)) {
        memmove(columns.last, columns.last + 1, LENGTH * sizeof(Word));
        columns.last[LENGTH] = (Word){text, {number, (int)(text - line) + 1}};
        if (columns.count++ == 0)
            columns.first = columns.last[LENGTH];
    }
    return columns;
}

static bool read_real(Word word, double *value) {
    char *end;
    *value = strtod(word.text, &end);
    return !*end && isfinite(*value) && *value >= 0;
}

static bool read_version(const Columns *columns, Problems *problems) {
    double version;
    if (columns->count == 2 && read_real(columns->last[LENGTH], &version) && version == 1)
        return true;
    problems_error(problems, columns->first.place, "this line should be 'version 1'");
    return false;
}

static bool read_size(const Word *words, Size map, Problems *problems) {
    Size size;
    if (!word_to_number(words[WIDTH], "the map's width", 1, INT16_MAX, &size.width, problems) ||
        !word_to_number(words[HEIGHT], "the map's height", 1, INT16_MAX, &size.height, problems))
        return false;
    if (size.width == map.width && size.height == map.height)
        return true;
    problems_error(problems, words[WIDTH].place,
                   "this scenario is for a map of size %dx%d, but the map given is %dx%d",
                   size.width, size.height, map.width, map.height);
    return false;
}

static bool read_query(const Columns *columns, Size map, ScenarioQuery *query, Problems *problems) {
    const Word *words = columns->last;
    if (columns->count < COLUMNS) {
        problems_error(problems, columns->first.place,
                       "a query has %d columns, with tabs or spaces between (bucket, map, width, "
                       "height, start x, start y, goal x, goal y, length), but this line has %d",
                       COLUMNS, columns->count);
        return false;
    }
    int right = map.width - 1, bottom = map.height - 1;
    if (!read_size(words, map, problems) ||
        !word_to_number(words[START_X], "the start's x", 0, right, &query->from.x, problems) ||
        !word_to_number(words[START_Y], "the start's y", 0, bottom, &query->from.y, problems) ||
        !word_to_number(words[GOAL_X], "the goal's x", 0, right, &query->to.x, problems) ||
        !word_to_number(words[GOAL_Y], "the goal's y", 0, bottom, &query->to.y, problems))
        return false;
    if (read_real(words[LENGTH], &query->length))
        return true;
    problems_error(problems, words[LENGTH].place,
                   "the length must be a number such as 12.5, not '%s'", words[LENGTH].text);
    return false;
}

// It stops at the first fault, as a file that a program wrote has the same one on every line.
bool scenario_parse(Scenario *scenario, char *text, Size map, Arena *arena, Problems *problems) {
    *scenario = (Scenario){0};
    int number = 0;
    for (char *line; (line = text_next_line(&text));) {
        Columns columns = split(line, ++number);
        if (columns.count == 0 || columns.first.text[0] == '#')
            continue;
        if (strcasecmp(columns.first.text, "version") == 0) {
            if (!read_version(&columns, problems))
                return false;
            continue;
        }
        ScenarioQuery query = {.line = number};
        if (!read_query(&columns, map, &query, problems))
            return false;
        scenario->queries = arena_grow(arena, scenario->queries, scenario->count, sizeof query);
        scenario->queries[scenario->count++] = query;
    }
    if (scenario->count == 0)
        problems_error(problems, (Place){1, 1}, "there are no queries in this scenario");
    return scenario->count > 0;
}

bool scenario_expects_route(const ScenarioQuery *query) {
    return query->length > 0 || point_equal(query->from, query->to);
}

bool scenario_agrees(const ScenarioQuery *query, Cost cost) {
    if (cost == COST_UNREACHED || !scenario_expects_route(query))
        return cost == COST_UNREACHED && !scenario_expects_route(query);
    // Files keep two decimals, or else six significant digits.
    double allowed = query->length < 10000 ? 0.0051 : query->length * 0.0000051;
    return fabs(cost_in_steps(cost) - query->length) <= allowed;
}
