#include "tictactoe/view/beads.h"

#include "engine/picture/paint.h"
#include "engine/picture/paint_curve.h"
#include "tictactoe/brains/learner/learner.h"
#include "tictactoe/view/tiles.h"

enum {
    BOX_ROWS = 4, // for at most eight colours, in two columns
    WINDOW = 10,  // the games that a point of the curve covers, at least
    MOST_CURVE_ROWS = 8,
    LESSON_ROWS = 2 + CABINET_SIDE,
};

// A row of beads, with the one that was drawn set apart. Where they are too many, it is to scale.
static void print_colour(Pen *pen, const TictactoeMind *thought, Tile tile, int room, int most) {
    int beads = thought->box.beads[tile];
    int shown = most > room ? divide_up(beads * room, most) : beads;
    bool is_drawn = tile == thought->choice;
    Style style = is_drawn ? INK_GREEN | STYLE_BOLD : beads ? INK_GOLD : INK_FAINT;
    pen_print(pen, is_drawn ? style : INK_DIM, "%s%s", marks_name(&thought->marks, tile).text,
              is_drawn ? "►" : " ");
    for (int bead = 0; bead < shown; bead++)
        pen_print(pen, style, "●");
    pen_print(pen, is_drawn ? style : INK_DIM, "%s%d", shown ? " " : "", beads);
}

static void print_box(Pen *pen, const TictactoeMind *thought) {
    Tile tiles[CABINET_TILES];
    int count = 0, most = 0;
    for (Tile tile = 0; tile < CABINET_TILES; tile++) {
        most = max_int(most, thought->box.beads[tile]);
        if (cabinet_offers(&thought->marks, tile))
            tiles[count++] = tile;
    }
    int width = pen->area.width / divide_up(count, BOX_ROWS);
    int room = width - text_width(text_of("a1 %d  ", most).text);
    paint_heading(pen, "%c's box for move %d", mark_letter(marks_turn(&thought->marks)),
                  thought->marks.count + 1);
    for (int row = 0; row < BOX_ROWS; row++) {
        for (int index = row; index < count; index += BOX_ROWS) {
            pen_column(pen, index / BOX_ROWS * width);
            print_colour(pen, thought, tiles[index], room, most);
        }
        pen_print(pen, INK_PLAIN, "\n");
    }
}

static void print_shut_box(Pen *pen) {
    paint_heading(pen, "The learner's boxes");
    int top = pen->at.y;
    pen_wrap(pen, INK_DIM,
             "Each position has a box, with beads for each move. It draws one blind, and plays "
             "that move.\n");
    pen->at.y = max_int(pen->at.y, top + BOX_ROWS);
}

static void print_board_row(Pen *pen, const Draw *draw, int row, Style style, bool has_gained) {
    Marks marks = cabinet_position(draw->position);
    for (Tile tile = row * CABINET_SIDE; tile < (row + 1) * CABINET_SIDE; tile++) {
        Mark mark = marks.tiles[tile];
        pen->at.x += tile % CABINET_SIDE > 0;
        if (tile == draw->tile)
            pen_print(pen, style | STYLE_BOLD | STYLE_REVERSE, has_gained ? "+" : "-");
        else if (mark == MARK_NONE)
            pen_print(pen, INK_FAINT, "·");
        else
            pen_print(pen, glyph_ink_of(mark), "%c", mark_letter(mark));
    }
}

// The positions of its last game side by side, each with its move and that move's beads.
static void print_lesson(Pen *pen, const Episode *last) {
    enum { BOARD_COLUMNS = 2 * CABINET_SIDE - 1, WIDEST_PITCH = 9 };
    static const char *const verbs[] = {
        [RESULT_LOST] = "lost", [RESULT_DRAWN] = "drew", [RESULT_WON] = "won"};
    int reward = cabinet_rewards[last->result];
    Style style = reward > 0 ? INK_GREEN : INK_RED;
    paint_heading(pen, "Last time it %s: %+d each", verbs[last->result], reward);
    int pitch = min_int((pen->area.width - BOARD_COLUMNS) / (MOST_DRAWS - 1), WIDEST_PITCH);
    for (int row = 0; row <= CABINET_SIDE; row++) {
        for (int index = 0; index < last->draw_count; index++) {
            const Draw *draw = &last->draws[index];
            Text change = text_of("%d→%d", draw->before, draw->after);
            pen_column(pen, index * pitch);
            if (row < CABINET_SIDE)
                print_board_row(pen, draw, row, style, reward > 0);
            else if (text_width(change.text) <= BOARD_COLUMNS)
                pen_print(pen, style, "%s", change.text);
            else
                pen_print(pen, style, "→%d", draw->after);
        }
        pen_print(pen, INK_PLAIN, "\n");
    }
}

// For each game, the percentage that it did not lose of the few up to there.
static void print_curve(Pen *pen, const Cabinet *cabinet, int rows) {
    int64_t shares[RESULTS_KEPT];
    int count = cabinet->result_count, window = max_int(WINDOW, count / WINDOW), held = 0;
    for (int game = 0; game < count; game++) {
        held += cabinet->results[game] != RESULT_LOST;
        held -= game >= window && cabinet->results[game - window] != RESULT_LOST;
        shares[game] = 100 * held / min_int(game + 1, window);
    }
    int columns = pen_columns_left(pen);
    for (int game = count; game < min_int(columns, RESULTS_KEPT); game++)
        shares[game] = CURVE_NO_VALUE;
    paint_heading(pen, "Unbeaten in %d of last %d", held, min_int(count, window));
    paint_curve(pen, &(Curve){shares, clamp_int(columns, count, RESULTS_KEPT), .marked = -1,
                              .most = 100, .rows = rows, .style = INK_GOLD});
}

static void print_record(Pen *pen, const Cabinet *cabinet) {
    enum { OTHER_ROWS = 3 }; // a gap, the heading and the totals
    if (pen_lines_left(pen) >= LESSON_ROWS + OTHER_ROWS)
        print_lesson(pen, &cabinet->last);
    print_curve(pen, cabinet, clamp_int(pen_lines_left(pen) - OTHER_ROWS, 1, MOST_CURVE_ROWS));
    pen_print(pen, INK_DIM, "won %d drew %d lost %d\n", cabinet->totals[RESULT_WON],
              cabinet->totals[RESULT_DRAWN], cabinet->totals[RESULT_LOST]);
    if (pen_lines_left(pen) > 0)
        pen_print(pen, INK_DIM, "%d boxes in use", cabinet_count_boxes(cabinet));
}

static void draw_panel(Scene *scene, const TictactoeMind *thought) {
    Pen *pen = &scene->panel;
    const Cabinet *cabinet = learner_cabinet(scene->mind);
    if (thought)
        print_box(pen, thought);
    else
        print_shut_box(pen);
    if (cabinet && cabinet->result_count > 0) {
        print_record(pen, cabinet);
        return;
    }
    paint_heading(pen, "%s", cabinet ? "It knows nothing yet" : "Its memory is not used");
    pen_wrap(pen, INK_DIM,
             "After a game, each move that it made gains %d beads for a win or %d for a draw, or "
             "loses %d for a loss.",
             cabinet_rewards[RESULT_WON], cabinet_rewards[RESULT_DRAWN],
             -cabinet_rewards[RESULT_LOST]);
}

static void draw_field(Board *board, const TictactoeMind *thought) {
    for (Tile tile = 0; tile < CABINET_TILES; tile++) {
        int beads = thought->box.beads[tile];
        if (cabinet_offers(&thought->marks, tile))
            tiles_label(board, tile, ROW_ABOVE, GLYPH_BEADS, tictactoe_glyphs[GLYPH_BEADS].style,
                        text_of("●%d", beads).text, beads > 9 ? "●+" : text_of("●%d", beads).text);
    }
}

// It opens the box, and draws a bead.
static int count_steps(const TictactoeMind *thought) {
    (void)thought;
    return 2;
}

static void draw_step(Scene *scene, const TictactoeMind *thought, int step) {
    int total = matchbox_total(&thought->box);
    draw_field(&scene->board, thought);
    if (step == 0) {
        pen_wrap(&scene->why, INK_PLAIN,
                 "It opens this position's box: %d bead%s. Mirror images count as one move.", total,
                 text_plural(total));
        return;
    }
    tiles_focus(&scene->board, thought->choice);
    pen_wrap(&scene->why, INK_PLAIN, "It draws bead %d of %d, which is one of those for %s.",
             thought->roll + 1, total, marks_name(&thought->marks, thought->choice).text);
}

const Portrait beads_portrait = {draw_panel, draw_field, count_steps, draw_step};
