#include "ui/tour/tour.h"

#include "ui/play/play.h"
#include "ui/tour/report.h"
#include "ui/tour/tour_picture.h"

typedef enum { WISH_NOTHING, WISH_LESSON, WISH_ANSWER, WISH_PLAY } Wish;

typedef struct {
    App *app;
    Screen screen;
    Syllabus syllabus;
    Guess *guesses; // the first in each lesson
    bool has_report;
    int index; // of the lesson; the report comes after the last
    Wish wish;
    Classroom room;
    Board board; // as it was last drawn
} Tour;

static bool is_past_lessons(const Tour *tour) {
    return tour->index >= tour->syllabus.count;
}

static void draw(void *self, Canvas *canvas) {
    Tour *tour = self;
    if (is_past_lessons(tour))
        report_draw(&tour->syllabus, tour->guesses, canvas);
    else
        tour->board = tour_draw(&tour->room, tour->index, tour->syllabus.count, canvas);
}

// The same moment on the play screen, where anything can be changed.
static void hand_over(Tour *tour) {
    const Lesson *lesson = tour->room.lesson;
    Setup setup = tour->room.session.setup;
    setup.seed_is_fixed = setup.is_unscored = setup.paused = true;
    setup.autopilot = !setup.source.game->sandbox; // a sandbox shows its whole search unasked
    setup.opening = (Opening){.tick = lesson->asking.tick,
                              .layers = lesson->answering.layers | LAYER_BIT(LAYER_THOUGHTS),
                              .has_layers = true,
                              .agent = lesson->asking.agent,
                              .notice = "Change whatever you like. q goes back to the lesson."};
    Problems problems;
    play_run(tour->app, &setup, &problems);
}

static void reveal(Tour *tour) {
    Guess *guess = &tour->guesses[tour->index];
    if (classroom_reveal(&tour->room) && *guess == GUESS_NONE)
        *guess = classroom_guessed_right(&tour->room) ? GUESS_RIGHT : GUESS_WRONG;
}

static Microseconds work(void *self) {
    Tour *tour = self;
    if (tour->wish == WISH_LESSON && !is_past_lessons(tour))
        classroom_open(&tour->room, &tour->syllabus.lessons[tour->index]);
    else if (tour->wish == WISH_ANSWER)
        reveal(tour);
    else if (tour->wish == WISH_PLAY)
        hand_over(tour);
    tour->wish = WISH_NOTHING;
    return NEVER;
}

static void turn_to(Tour *tour, int step) {
    tour->index = max_int(0, tour->index + step);
    tour->wish = WISH_LESSON;
    tour->screen.closed = tour->index >= tour->syllabus.count + tour->has_report;
}

static void take_choice(Tour *tour, Key key) {
    if (key >= '1' && key < '1' + tour->room.lesson->choice_count) {
        tour->room.chosen = key - '1';
        tour->wish = WISH_ANSWER;
    }
}

static void take_guess(Tour *tour, Press press) {
    Quiz *quiz = &tour->room.quiz;
    Point at = press.key == PRESS_ARROW ? point_step(quiz->guess, press.direction) : quiz->guess;
    bool points = press.kind == PRESSED_BUTTON || press_is_motion(press);
    if (points && !board_tile_at(&tour->board, press.cell, &at))
        return;
    if (size_contains(tour->board.size, at) && !point_equal(at, quiz->guess)) {
        quiz->guess = at;
        tour->screen.changed = true;
    }
    if (press.key == PRESS_ENTER && !press_is_motion(press))
        tour->wish = WISH_ANSWER;
}

static void take_study_key(Tour *tour, Key key) {
    Xray *xray = &tour->room.xray;
    if (key == PRESS_ENTER)
        turn_to(tour, 1);
    else if (key == PRESS_TAB && tour->room.session.contestant_count > 0)
        tour->wish = WISH_PLAY;
    else if ((key == ',' || key == '.') && xray->count > 0)
        xray->shown = clamp_int(xray->shown + (key == '.' ? 1 : -1), 0, xray->count - 1);
}

static Leftover take(void *self, Press press) {
    Tour *tour = self;
    Key key = press.kind == PRESSED_KEY ? press.key : 0;
    if (key == 'q' || key == PRESS_ESCAPE || (key == PRESS_ENTER && is_past_lessons(tour)))
        tour->screen.closed = true;
    else if (key == '<' || key == '>')
        turn_to(tour, key == '>' ? 1 : -1);
    else if (is_past_lessons(tour))
        return LEFT_NOTHING;
    else if (tour->room.quiz.is_answered || tour->room.trouble[0])
        take_study_key(tour, key);
    else if (!tour->room.quiz.is_on_board)
        take_choice(tour, key);
    else if (press.kind != PRESSED_PASTE)
        take_guess(tour, press);
    return LEFT_NOTHING;
}

static Syllabus read_shipped_lessons(Arena *arena) {
    int count = 0;
    while (catalog_lessons[count].name)
        count++;
    Syllabus syllabus = {ARENA_ARRAY(arena, Lesson, count)};
    Problems problems;
    for (const ShippedLevel *shipped = catalog_lessons; shipped->name; shipped++)
        syllabus.count +=
            lesson_read(&syllabus.lessons[syllabus.count], shipped->name, shipped->text, &problems);
    return syllabus;
}

void tour_run(App *app) {
    Arena arena = {0};
    Tour *tour = ARENA_NEW(&arena, Tour);
    bool is_shipped = app->syllabus.count == 0;
    *tour = (Tour){app,
                   {tour, draw, take, work},
                   is_shipped ? read_shipped_lessons(&arena) : app->syllabus,
                   .has_report = is_shipped,
                   .wish = WISH_LESSON};
    tour->guesses = ARENA_ARRAY(&arena, Guess, tour->syllabus.count);
    screen_run(&tour->screen, app->terminal);
    classroom_close(&tour->room);
    for (int index = 0; is_shipped && index < tour->syllabus.count; index++)
        lesson_free(&tour->syllabus.lessons[index]);
    arena_free(&arena);
}
