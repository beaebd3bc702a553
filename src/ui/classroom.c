#include "ui/classroom.h"

#include <strings.h>

#include "engine/stage.h"

static Contestant *contestant_of(Classroom *room) {
    return &room->session.contestants[0];
}

Scene classroom_scene(const Classroom *room) {
    const Contestant *contestant = &room->session.contestants[0];
    Scene scene = stage_scene(&contestant->match, &contestant->view, true);
    scene.xray = room->xray.count > 0 ? &room->xray : NULL;
    scene.quiz = &room->quiz;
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
    view->agent = room->session.level.game->has_agents ? moment->agent - 1 : moment->agent;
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
    room->quiz = (Quiz){.is_on_board = lesson->answer != ANSWER_WIN,
                        .guess = {size.width / 2, size.height / 2}};
    return go_to(room, &lesson->asking);
}

// Only drawing says where the mark is.
static Tile find_mark(const Classroom *room) {
    Canvas canvas = {0};
    Rect area = {0, 0, 80, 24};
    canvas_reset(&canvas, (Size){area.width, area.height});
    Scene scene = classroom_scene(room);
    scene.quiz = NULL;
    scene.why = pen_in(&canvas, area);
    stage_draw(&scene, &canvas, area);
    canvas_free(&canvas);
    return scene.next.is_set ? tile_of(scene.board.size, scene.next.at) : NO_TILE;
}

static Tile find_answer(const Classroom *room) {
    if (room->lesson->answer == ANSWER_MARK)
        return find_mark(room);
    const XrayStep *step = &room->xray.steps[room->xray.shown];
    return room->lesson->answer == ANSWER_STEP ? step->tile : step->from;
}

bool classroom_reveal(Classroom *room) {
    const Lesson *lesson = room->lesson;
    Size size = room->session.level.size;
    room->quiz.is_answered = true;
    if (!go_to(room, &lesson->answering))
        return false;
    room->is_won = contestant_of(room)->match.world.now->outcome == OUTCOME_WON;
    char answer[32];
    snprintf(answer, sizeof answer, "%s", room->is_won ? "yes" : "no");
    if (room->quiz.is_on_board) {
        Tile tile = find_answer(room);
        if (tile < 0 || tile >= size_area(size))
            return complain(room, "At that moment the answer is on no tile.");
        room->quiz.answer = point_of(size, tile);
        snprintf(answer, sizeof answer, "%d,%d", room->quiz.answer.x, room->quiz.answer.y);
    }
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
                                  : room->guesses_win == room->is_won;
}
