#include "ui/tour/classroom.h"

#include <string.h>
#include <strings.h>

#include "engine/picture/stage.h"

enum { CAPTION_COLUMNS = 300, MOST_STEPS_BACK = 200 };

typedef struct {
    char text[4 * CAPTION_COLUMNS];
} Caption;

static Contestant *contestant_of(Classroom *room) {
    return &room->session.contestants[0];
}

Scene classroom_scene(const Classroom *room) {
    const Contestant *contestant = &room->session.contestants[0];
    bool shows_choice = room->quiz.is_answered || room->lesson->answer != ANSWER_MARK;
    Scene scene = stage_scene(&contestant->match, &contestant->view, shows_choice);
    scene.xray = room->xray.count > 0 ? &room->xray : NULL;
    bool has_stepped_away = room->quiz.is_answered && room->xray.shown != room->answer_step;
    scene.quiz = has_stepped_away ? NULL : &room->quiz;
    return scene;
}

static bool complain(Classroom *room, const char *trouble) {
    snprintf(room->trouble, sizeof room->trouble, "%s", trouble);
    return false;
}

// `from` is the step that was last on show, or -1.
static bool open_xray(Classroom *room, const LessonMoment *moment, int from) {
    Xray *xray = &room->xray;
    Scene scene = classroom_scene(room);
    const char *refusal = stage_record_xray(&scene, xray);
    if (refusal || xray->count == 0) {
        xray_free(xray);
        return complain(room, refusal ? refusal : "There is no search to replay at that moment.");
    }
    const int steps[] = {[SEEK_STEP] = moment->step - 1,
                         [SEEK_NEXT] = from + 1,
                         [SEEK_LANDMARK] = max_int(0, from),
                         [SEEK_LAST] = xray->count - 1};
    xray->shown = min_int(steps[moment->seek], xray->count - 1);
    if (moment->seek == SEEK_LANDMARK)
        xray_run_to_landmark(xray);
    return steps[moment->seek] < xray->count || complain(room, "The x-ray has no such step.");
}

static bool go_to(Classroom *room, const LessonMoment *moment) {
    View *view = &contestant_of(room)->view;
    int shown = room->xray.count > 0 ? room->xray.shown : -1;
    xray_free(&room->xray);
    while (session_tick_count(&room->session) < moment->tick)
        if (!session_tick_by_autopilot(&room->session))
            break;
    session_think(&room->session);
    view->layers = moment->layers;
    view_inspect(view, room->session.level.game, moment->agent);
    return moment->seek == SEEK_NO_XRAY || open_xray(room, moment, shown);
}

bool classroom_open(Classroom *room, const Lesson *lesson) {
    classroom_close(room);
    room->lesson = lesson;
    Setup setup = {lesson->source, lesson->seed, .brains = {lesson->brain}, .autopilot = true};
    Problems problems;
    if (!session_start(&room->session, &setup, &problems))
        return complain(room, "The level cannot be loaded.");
    Size size = room->session.level.size;
    contestant_of(room)->view.zoomed_out = true;
    room->quiz = (Quiz){.is_on_board = lesson->choice_count == 0, .guess = {size.width / 2, 0}};
    return go_to(room, &lesson->asking);
}

// Only drawing says where the mark is, and what the caption is.
static NextMark rehearse(const Classroom *room, Caption *caption) {
    Canvas board = {0}, line = {0};
    Rect area = {0, 0, 80, 24};
    canvas_reset(&board, (Size){area.width, area.height});
    canvas_reset(&line, (Size){CAPTION_COLUMNS, 1});
    Scene scene = classroom_scene(room);
    scene.quiz = NULL;
    scene.why = pen_in(&line, (Rect){0, 0, CAPTION_COLUMNS, 1});
    stage_draw(&scene, &board, area);
    FILE *out = fmemopen(caption->text, sizeof caption->text, "w");
    if (out) {
        canvas_print(&line, out);
        fclose(out);
    }
    caption->text[strcspn(caption->text, "\n")] = '\0';
    canvas_free(&board);
    canvas_free(&line);
    return scene.next;
}

static bool find_tile(Classroom *room) {
    NextMark mark = rehearse(room, &(Caption){""});
    Size size = room->session.level.size;
    Tile tile = mark.is_set ? tile_of(size, mark.at) : NO_TILE;
    if (room->lesson->answer != ANSWER_MARK) {
        const XrayStep *step = &room->xray.steps[room->xray.shown];
        tile = room->lesson->answer == ANSWER_STEP ? step->tile : step->from;
    }
    if (tile < 0 || tile >= size_area(size))
        return complain(room, "At that moment the answer is on no tile.");
    room->quiz.answer = point_of(size, tile);
    return true;
}

// Returns how many of the choices the caption bears out.
static int match_choices(Classroom *room, Caption *caption) {
    int matches = 0;
    rehearse(room, caption);
    for (int index = 0; index < room->lesson->choice_count; index++)
        if (strstr(caption->text, room->lesson->choices[index].phrase)) {
            room->right_choice = index;
            matches++;
        }
    return matches;
}

// In an x-ray, the latest step to bear out a choice has the last word.
static bool find_choice(Classroom *room) {
    if (room->lesson->answer == ANSWER_WIN) {
        room->right_choice = contestant_of(room)->match.world.now->outcome == OUTCOME_WON ? 0 : 1;
        return true;
    }
    Caption caption = {""};
    int shown = room->xray.shown, matches = match_choices(room, &caption);
    while (matches == 0 && room->xray.shown > max_int(0, shown - MOST_STEPS_BACK)) {
        room->xray.shown--;
        matches = match_choices(room, &(Caption){""});
    }
    room->xray.shown = shown;
    if (matches != 1)
        text_append(room->trouble, sizeof room->trouble, "%s the caption: %s",
                    matches ? "Several choices fit" : "No choice fits", caption.text);
    return matches == 1;
}

bool classroom_reveal(Classroom *room) {
    const Lesson *lesson = room->lesson;
    room->quiz.is_answered = true;
    if (!go_to(room, &lesson->answering))
        return false;
    room->answer_step = room->xray.shown;
    if (!(room->quiz.is_on_board ? find_tile(room) : find_choice(room)))
        return false;
    Text tile = text_of("%d,%d", room->quiz.answer.x, room->quiz.answer.y);
    const char *answer =
        room->quiz.is_on_board ? tile.text : lesson->choices[room->right_choice].label;
    if (lesson->expected[0] && strcasecmp(lesson->expected, answer) != 0)
        text_append(room->trouble, sizeof room->trouble,
                    "The lesson expects %s, but the answer is %s.", lesson->expected, answer);
    return !room->trouble[0];
}

void classroom_close(Classroom *room) {
    xray_free(&room->xray);
    session_close(&room->session);
    *room = (Classroom){0};
}

bool classroom_guessed_right(const Classroom *room) {
    return room->quiz.is_on_board ? point_equal(room->quiz.guess, room->quiz.answer)
                                  : room->chosen == room->right_choice;
}
