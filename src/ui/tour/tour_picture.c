#include "ui/tour/tour_picture.h"

#include "engine/picture/stage.h"
#include "ui/chrome.h"

enum {
    MOST_TEXT_WIDTH = 110,
    LEAST_BOARD_ROWS = 3,
    WHY_ROWS = 2,
    LEGEND_ROWS = 2,
    KEY_COLUMNS = 7
};

static void write_choices(const Lesson *lesson, Pen *pen) {
    for (int index = 0; index < lesson->choice_count; index++) {
        const char *label = lesson->choices[index].label;
        bool fits = index > 0 && text_width(label) + KEY_COLUMNS < pen_columns_left(pen);
        pen_print(pen, INK_PLAIN, "%s", fits ? "   " : "\n");
        pen->key = '1' + index;
        pen_print(pen, INK_GOLD | STYLE_BOLD, "[%d] ", index + 1);
        pen_wrap(pen, INK_PLAIN, "%s", label);
        pen->key = 0;
    }
}

static void write_words(const Classroom *room, bool is_answered, Pen *pen) {
    const Lesson *lesson = room->lesson;
    if (room->trouble[0]) {
        pen_wrap(pen, INK_RED, "%s", room->trouble);
    } else if (is_answered) {
        bool is_right = classroom_guessed_right(room);
        pen_wrap(pen, (is_right ? INK_GREEN : INK_ORANGE) | STYLE_BOLD, "%s The answer is%s%s.\n",
                 is_right ? "Right." : "Not quite.", room->quiz.is_on_board ? " marked" : ": ",
                 lesson->choices[room->right_choice].label);
        pen_wrap(pen, INK_PLAIN, "%s", lesson->answering.words);
    } else {
        pen_wrap(pen, INK_PLAIN, "%s\n", lesson->asking.words);
        pen_wrap(pen, INK_GOLD | STYLE_BOLD, "%s", lesson->question);
        write_choices(lesson, pen);
    }
}

// The board keeps its size and its place when the answer is shown.
static int count_text_rows(const Classroom *room, Canvas *canvas, int width) {
    int rows = 0, most = canvas->size.height - 3;
    for (int is_answered = 0; is_answered < 2; is_answered++) {
        Pen trial = pen_trial(&(Pen){canvas, {0, 0, width, most}});
        write_words(room, is_answered, &trial);
        rows = max_int(rows, trial.at.y + 1);
    }
    return min_int(rows, most);
}

static void write_keys(const Classroom *room, bool is_first, bool is_last, Pen *keys) {
    bool is_done = room->quiz.is_answered || room->trouble[0];
    if (is_done) {
        pen_key(keys, PRESS_ENTER, "%s", is_last ? "finish" : "next lesson");
        pen_key(keys, PRESS_TAB, "change things");
        if (room->xray.count > 0) {
            pen_key(keys, ',', "back");
            pen_key(keys, '.', "step");
        }
    } else if (room->quiz.is_on_board) {
        pen_key(keys, PRESS_ARROW, "choose a tile, or click it");
        pen_key(keys, PRESS_ENTER, "answer");
    } else {
        pen_print(keys, INK_DIM, "Press an answer's number, or click it.  ");
    }
    pen_key(keys, 'q', "leave");
    if (!is_first)
        pen_key(keys, '<', "previous");
    if (!is_done)
        pen_key(keys, '>', "skip");
}

// An x-ray marks its own step with brackets too, so the guess takes the colour of the question.
static void highlight_guess(const Board *board, Point guess) {
    Point corner = board_cell_of(board, guess);
    int row = board_middle_of(board, guess).y, width = board_tile_cells(board).width;
    for (int column = 0; column < width && board_shows(board, guess); column++) {
        Cell *cell = canvas_cell(board->canvas, (Point){corner.x + column, row});
        bool is_at_edge = column == 0 || column >= width - 2;
        if (cell && is_at_edge && (cell->character == L'(' || cell->character == L')'))
            *cell = (Cell){cell->character, .style = INK_GOLD | STYLE_BOLD | STYLE_REVERSE};
    }
}

Board tour_draw(const Classroom *room, int index, int count, Canvas *canvas) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    pen_print(&heading, INK_SKY | STYLE_BOLD, "LESSON %d of %d  ", index + 1, count);
    pen_print(&heading, STYLE_BOLD, "%s", room->lesson->title);
    write_keys(room, index == 0, index + 1 == count, &keys);

    int width = min_int(frame.width - 2, MOST_TEXT_WIDTH), air = frame.height >= 30;
    Pen words = pen_in(canvas, (Rect){(frame.width - width) / 2, 1 + air, width,
                                      count_text_rows(room, canvas, width)});
    write_words(room, room->quiz.is_answered, &words);

    int top = words.area.y + words.area.height + air, foot = frame.height - 1 - LEGEND_ROWS;
    if (room->session.contestant_count == 0 || foot - WHY_ROWS - top < LEAST_BOARD_ROWS)
        return (Board){0};
    Scene scene = classroom_scene(room);
    // A step's caption names the step's own mark, which the answer's would cover.
    bool hides_step = scene.quiz && scene.xray && room->lesson->answer == ANSWER_STEP;
    if (room->quiz.is_answered && !hides_step)
        scene.why = pen_in(canvas, (Rect){1, foot - WHY_ROWS, frame.width - 2, WHY_ROWS});
    stage_draw(&scene, canvas, (Rect){0, top, frame.width, foot - WHY_ROWS - top});
    if (scene.quiz && scene.quiz->is_on_board)
        highlight_guess(&scene.board, scene.quiz->guess);
    Pen legend = pen_in(canvas, (Rect){1, foot, frame.width - 2, LEGEND_ROWS});
    legend_write_lines(&scene.view->kept->legend, &scene.board, &legend, 0);
    return scene.board;
}
