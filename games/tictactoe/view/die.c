#include "tictactoe/view/die.h"

#include "engine/picture/paint.h"
#include "tictactoe/brains/random.h"
#include "tictactoe/view/tiles.h"

static void draw_panel(Scene *scene, const TictactoeMind *thought) {
    Pen *pen = &scene->panel;
    int sides = marks_empty_count(&thought->marks);
    paint_heading(pen, "%c rolls a die", mark_letter(marks_turn(&thought->marks)));
    if (thought->player == PLAYER_LEARNER)
        pen_wrap(pen, INK_DIM, "The learner has boxes only for three in a row on 3x3.\n");
    pen_wrap(pen, INK_DIM,
             "The die has a side for each empty square, in reading order. It never "
             "looks at the lines.\n");
    paint_heading(pen, "It rolled %d of %d", thought->roll + 1, sides);
    paint_bar(pen, thought->roll + 1, sides, pen_columns_left(pen), INK_GREEN);
}

// The roll, and a step for each tile that it counts past.
static int count_steps(const TictactoeMind *thought) {
    return 1 + thought->roll;
}

static void number_tiles(Board *board, const Marks *marks, int count) {
    enum { MOST_NUMBERED = 9 }; // on small tiles, where longer numbers would run together
    int first = tiles_are_small(board) ? max_int(0, count - MOST_NUMBERED) : 0;
    for (int roll = first; roll < count; roll++) {
        char number[12] = "", digit[] = {(char)('0' + (roll + 1) % 10), '\0'};
        text_append(number, sizeof number, "%d", roll + 1);
        tiles_label(board, random_empty_tile(marks, roll), ROW_MIDDLE, GLYPH_COUNTED, INK_DIM,
                    tiles_are_small(board) ? NULL : number, digit);
    }
}

static void draw_step(Scene *scene, const TictactoeMind *thought, int step) {
    const Marks *marks = &thought->marks;
    if (step == 0) {
        pen_wrap(&scene->why, INK_PLAIN,
                 "It rolls a die with a side for each empty square, and gets %d of %d.",
                 thought->roll + 1, marks_empty_count(marks));
        return;
    }
    Tile tile = random_empty_tile(marks, step - 1);
    number_tiles(&scene->board, marks, step);
    tiles_focus(&scene->board, tile);
    pen_wrap(&scene->why, INK_PLAIN, "It counts empty squares up to %d: %s is number %d.",
             thought->roll + 1, marks_name(marks, tile).text, step);
}

const Portrait die_portrait = {draw_panel, NULL, count_steps, draw_step};
