// gridwit tour: the shipped lessons, or those that are named.
#include "cli/tour.h"

#include <strings.h>

#include "cli/play.h"
#include "ui/tour/classroom.h"

static const char *find_text(const char *name, Arena *arena) {
    char names[600] = "";
    for (const ShippedLevel *shipped = catalog_lessons; shipped->name; shipped++) {
        if (strcasecmp(shipped->name, name) == 0)
            return shipped->text;
        text_append(names, sizeof names, "%s%s", names[0] ? ", " : "", shipped->name);
    }
    const char *cause, *text = text_read_file(name, arena, &cause);
    if (!text)
        usage_error("cannot read %s: %s; the shipped lessons are %s", name, cause, names);
    return text;
}

// A lesson is played through first, so that its author hears of a fault before a class does.
static bool prepare(Lesson *lesson, const char *name, Arena *arena) {
    const char *text = find_text(name, arena);
    Problems problems;
    if (!text)
        return false;
    if (!lesson_read(lesson, name, text, &problems)) {
        problems_print(&problems, name, stderr);
        return false;
    }
    Classroom *room = ARENA_NEW(arena, Classroom);
    bool works = classroom_open(room, lesson) && classroom_reveal(room);
    if (!works)
        usage_error("%s: %s", name, room->trouble);
    classroom_close(room);
    if (!works)
        lesson_free(lesson);
    return works;
}

int run_tour(const Options *options) {
    Arena arena = {0};
    App app = {APP_TOUR, .syllabus = {ARENA_ARRAY(&arena, Lesson, options->word_count)}};
    Syllabus *syllabus = &app.syllabus;
    for (int word = 0; word < options->word_count; word++)
        syllabus->count +=
            prepare(&syllabus->lessons[syllabus->count], options->words[word], &arena);
    int status = syllabus->count == options->word_count ? open_screen(app, &(Setup){0}, options)
                                                        : EXIT_USAGE;
    for (int index = 0; index < syllabus->count; index++)
        lesson_free(&syllabus->lessons[index]);
    arena_free(&arena);
    return status;
}

void tour_write_lessons(Pen *pen) {
    pen_print(pen, INK_PLAIN, "\nLessons\n");
    for (const ShippedLevel *lesson = catalog_lessons; lesson->name; lesson++)
        pen_print(pen, INK_PLAIN, "  %s\n", lesson->name);
}
