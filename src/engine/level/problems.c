#include "engine/level/problems.h"

#include <stdarg.h>
#include <string.h>

#include "core/files.h"

void problems_clear(Problems *problems) {
    problems->errors = problems->warnings = problems->kept = 0;
    problems->unreadable = false;
}

static bool comes_before(Place a, Place b) {
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

static void add(Problems *problems, Place place, bool is_warning, const char *format,
                va_list arguments) {
    if (!problems)
        return;
    (*(is_warning ? &problems->warnings : &problems->errors))++;
    // The last place is for an error, so that a flood of warnings cannot hide why a level failed.
    if (problems->kept >= PROBLEMS_KEPT - is_warning)
        return;
    int index = problems->kept++;
    for (; index > 0 && comes_before(place, problems->list[index - 1].place); index--)
        problems->list[index] = problems->list[index - 1];

    Problem *problem = &problems->list[index];
    *problem = (Problem){.place = place, .is_warning = is_warning};
    char message[sizeof problem->message];
    vsnprintf(message, sizeof message, format, arguments);
    text_printable(problem->message, sizeof problem->message, message);
}

void problems_error(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, place, false, format, arguments);
    va_end(arguments);
}

void problems_warn(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, place, true, format, arguments);
    va_end(arguments);
}

static void describe(const Problem *problem, const char *file, char *line, size_t size) {
    line[0] = '\0';
    if (problem->place.line > 0) {
        text_printable(line, size, file);
        text_append(line, size, ":%d:%d: ", problem->place.line, problem->place.column);
    }
    text_append(line, size, "%s%s", problem->is_warning ? "warning: " : "", problem->message);
}

void problems_print(const Problems *problems, const char *file, FILE *out) {
    for (int index = 0; index < problems->kept; index++) {
        const Problem *problem = &problems->list[index];
        char line[FILENAME_MAX + sizeof problem->message];
        describe(problem, file, line, sizeof line);
        fprintf(out, "%s%s\n", problem->place.line > 0 ? "" : "gridwit: ", line);
    }
    int left_out = problems->errors + problems->warnings - problems->kept;
    if (left_out > 0)
        fprintf(out, "... and %d more\n", left_out);
}

void problems_summarise(const Problems *problems, const char *file, char *line, size_t size) {
    for (int index = 0; index < problems->kept; index++) {
        if (!problems->list[index].is_warning) {
            describe(&problems->list[index], files_base_name(file), line, size);
            return;
        }
    }
}
