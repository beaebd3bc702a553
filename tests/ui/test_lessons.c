// Every shipped lesson is played through, and a teacher's mistakes are named.
#include <string.h>

#include "engine/catalog.h"
#include "support/harness.h"
#include "ui/tour/tour_picture.h"

static const char *screen_of(const Classroom *room) {
    static char text[8000];
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){80, 24});
    Board board = tour_draw(room, 0, 1, &canvas);
    assert_false(board_is_zoomed_out(&board));
    FILE *out = fmemopen(text, sizeof text, "w");
    canvas_print(&canvas, out);
    fclose(out);
    canvas_free(&canvas);
    return text;
}

static void assert_shows_all_words(const Classroom *room, const char *words) {
    assert_contains(screen_of(room), strrchr(words, ' ') + 1);
}

TEST(every_shipped_lesson_has_the_answer_that_it_explains) {
    static Classroom room;
    assert_non_null(catalog_lessons[0].name);
    for (const ShippedLevel *shipped = catalog_lessons; shipped->name; shipped++) {
        Lesson lesson;
        Problems problems;
        if (!lesson_read(&lesson, shipped->name, shipped->text, &problems))
            fail_msg("%s: %s", shipped->name, problems.list[0].message);
        assert_true(lesson.expected[0]);
        if (!classroom_open(&room, &lesson))
            fail_msg("%s: %s", shipped->name, room.trouble);
        assert_null(strstr(screen_of(&room), "Next "));
        assert_null(strstr(screen_of(&room), "…"));
        assert_shows_all_words(&room, lesson.question);
        if (!classroom_reveal(&room))
            fail_msg("%s: %s", shipped->name, room.trouble);
        assert_shows_all_words(&room, lesson.answering.words);
        assert_true(!room.quiz.is_on_board || !classroom_guessed_right(&room));
        room.quiz.guess = room.quiz.answer;
        room.chosen = room.right_choice;
        assert_contains(screen_of(&room), "Right.");
        assert_null(strstr(screen_of(&room), "…"));
        room.quiz.guess.x ^= 1;
        room.chosen ^= 1;
        assert_contains(screen_of(&room), "Not quite.");
        classroom_close(&room);
        lesson_free(&lesson);
    }
}

#define OPENING "title T\nask Q?\n"
#define LEVEL "level\ntype snake\nsize 4x4\n"

TEST(a_wordy_lesson_keeps_its_last_choice_on_the_screen) {
    static Classroom room;
    char text[2000] = OPENING;
    for (int line = 0; line < 25; line++)
        text_append(text, sizeof text, "say many words\nask more words\n");
    text_append(text, sizeof text, "choice first\nchoice second\nanswer choice\n" LEVEL);
    Lesson lesson;
    assert_true(lesson_read(&lesson, "wordy", text, &(Problems){0}));
    assert_true(classroom_open(&room, &lesson));
    assert_contains(screen_of(&room), "[2] second");
    classroom_close(&room);
    lesson_free(&lesson);
}

TEST(a_mistake_in_a_lesson_is_named_before_the_screen_opens) {
    static const struct {
        const char *text, *message;
    } lessons[] = {
        {OPENING "answer win\nlayers px\n" LEVEL, ":4:8: layers are letters out of pfvt"},
        {OPENING "anser win\n" LEVEL, ":3:1: unknown key 'anser'"},
        {OPENING "answer win\n", "needs a 'level' line"},
        {OPENING "answer step\n" LEVEL, "needs an 'xray' line"},
        {OPENING "answer win\n" LEVEL "length many\n", ":7:8: length must be"},
        {OPENING "brain exec:true\nanswer win\n" LEVEL, ":3:7: brain must be one of"},
        {OPENING "choice a\nanswer choice\n" LEVEL, "two 'choice' lines"},
        {OPENING "choice a\nanswer win\n" LEVEL, "needs 'answer choice'"},
        {OPENING "choice a =\n", ":3:8: a choice is"},
        {OPENING "answer win\nseed 2\n" LEVEL, "'seed' belongs above"},
        {OPENING "choice flies\nchoice swims\nanswer choice\n" LEVEL, "No choice fits the caption"},
        {OPENING "choice Next\nchoice because\nanswer choice\n" LEVEL, "Several choices fit"},
        {OPENING "xray 999999\nanswer step\n" LEVEL, "no such step"},
        {OPENING "answer win\nat 9999\nexpect no\n" LEVEL, "expects no, but the answer is Yes"},
        {"\xEF\xBB\xBFTitle T\r\n\r\n  ask Q?\r\nanswer  WIN \r\nlevel\r\ntype snake\r\nsize 4x4",
         "terminal"},
    };
    for (int index = 0; index < COUNT_OF(lessons); index++) {
        const char *output;
        assert_int_equal(
            run_shell(&output, "gridwit tour %s", scratch_file("a.lesson", lessons[index].text)),
            2);
        assert_contains(output, lessons[index].message);
    }
}

int main(void) {
    text_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_lesson_has_the_answer_that_it_explains),
        cmocka_unit_test(a_wordy_lesson_keeps_its_last_choice_on_the_screen),
        cmocka_unit_test(a_mistake_in_a_lesson_is_named_before_the_screen_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
