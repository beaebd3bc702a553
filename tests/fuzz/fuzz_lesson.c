// Any bytes as a lesson. One that parses is asked, answered and drawn, unless that would take long.
#include <string.h>

#include "fuzz/fuzzer.h"
#include "ui/tour/tour_picture.h"

enum { LATEST_PLAYED = 40, LARGEST_PLAYED = 20 * 10 };

static void draw(const Classroom *room, Size screen) {
    Canvas canvas = {0};
    canvas_reset(&canvas, screen);
    tour_draw(room, 0, 1, &canvas);
    canvas_free(&canvas);
}

// A game's strongest brain may think for seconds, and fuzz_level already tries those.
static bool is_quick(const Lesson *lesson) {
    Level level;
    Problems problems;
    if (!level_load(&level, &lesson->source, lesson->seed, &problems))
        abort();
    const Game *game = level.game;
    int area = size_area(level.size);
    level_free(&level);
    return area <= LARGEST_PLAYED && lesson->answering.tick <= LATEST_PLAYED &&
           (game->sandbox || lesson->brain != &game->brains[game->default_brain]);
}

static void teach(const Lesson *lesson) {
    static Classroom room;
    bool is_open = classroom_open(&room, lesson);
    draw(&room, (Size){60, 18});
    if (is_open)
        classroom_reveal(&room);
    draw(&room, (Size){80, 24});
    classroom_close(&room);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    char *text = memcpy(ARENA_ARRAY(&arena, char, size + 1), data, size);
    Lesson lesson;
    Problems problems;
    if (lesson_read(&lesson, "fuzz.lesson", text, &problems)) {
        if (is_quick(&lesson))
            teach(&lesson);
        lesson_free(&lesson);
    } else if (problems.errors == 0) {
        abort();
    }
    arena_free(&arena);
    return 0;
}
