#include "tictactoe/view/xray.h"

#include <ctype.h>

#include "engine/picture/paint.h"
#include "tictactoe/view/panel.h"
#include "tictactoe/view/pieces.h"
#include "tictactoe/view/tape.h"
#include "tictactoe/view/tiles.h"
#include "tictactoe/view/view.h"
#include "tictactoe/view/why.h"
#include "tictactoe/view/wording.h"

enum { MOVE_COLUMNS = 7, LEAST_CELL = 6, MOST_CELL = 16, FOOT_ROWS = 5, WHOLE_PHRASE = 30 };

const char *tictactoe_xray(const Scene *scene, Xray *xray) {
    const TictactoeMind *thought = tictactoe_thought_of(scene, tictactoe_inspected(scene));
    if (!thought || thought->choice == NO_MOVE)
        return "No brain has thought about this move.";
    text_append(xray->title, sizeof xray->title, "%s for %c",
                tictactoe_player_names[thought->player], mark_letter(marks_turn(&thought->marks)));
    tape_record(thought, xray);
    return NULL;
}

static bool prunes(const Tape *tape) {
    return tape->thought.analysis->question.method != METHOD_MINIMAX;
}

// The search is negamax, but is shown as in the textbooks: always as the root's player sees it.
static bool is_max(const Frame *frame) {
    return frame->step.ply % 2 == 1;
}

static Value value_for_root(const Frame *frame) {
    Value value = frame->step.finding.value;
    return is_max(frame) ? value : value_negate(value);
}

static Window window_for_root(const Frame *frame) {
    Window window = frame->step.window;
    return is_max(frame) ? window : window_negate(window);
}

static Mark mover_of(const Tape *tape, const Frame *frame) {
    return marks_turn_after(&tape->thought.marks, frame->step.ply + 1);
}

static const Frame *frame_at(const Tape *tape, int index) {
    return index == NO_FRAME ? NULL : &tape->frames[index];
}

// The newest value that has come up to the position where a step stands.
static const Frame *newest_up(const Tape *tape, const Frame *frame) {
    return frame->kind == STEP_UP ? frame : frame_at(tape, frame->sibling);
}

static const Frame *best_up(const Tape *tape, const Frame *frame) {
    const Frame *best = NULL;
    for (const Frame *up = newest_up(tape, frame); up; up = frame_at(tape, up->sibling))
        if (!best || up->step.finding.value.score >= best->step.finding.value.score)
            best = up;
    return best;
}

static void draw_board(Board *board, const Tape *tape, const Frame *frame) {
    const Marks *root = &tape->thought.marks;
    enum { MOST_VALUES = 24 };
    bool labelled[MOST_TILES] = {0}, is_large = marks_empty_count(root) > MOST_VALUES;
    int shown = 0;
    const Frame *down = frame->kind == STEP_DOWN ? frame : frame_at(tape, frame->parent);
    for (; down; down = frame_at(tape, down->parent)) {
        pieces_draw_imagined(board, down->step.move, mover_of(tape, down));
        labelled[down->step.move] = true;
    }
    for (const Frame *up = newest_up(tape, frame); up; up = frame_at(tape, up->sibling)) {
        // On a large board, moves that lose at once would drown the rest.
        bool matters = up == frame || up->step.finding.value.most >= 0 || !is_large;
        if (!labelled[up->step.move] && matters && shown++ < MOST_VALUES)
            tiles_draw_value(board, up->step.move, value_for_root(up), root);
        labelled[up->step.move] = true;
    }
    for (Tile tile = 0; frame->kind == STEP_CUTOFF && tile < size_area(root->size); tile++)
        if (!labelled[tile] && root->tiles[tile] == MARK_NONE && !is_large)
            tiles_label(board, tile, ROW_MIDDLE, GLYPH_PRUNED, INK_PURPLE, "pruned", "/");
    if (frame->step.ply > 0)
        tiles_focus(board,
                    (frame->kind == STEP_CUTOFF ? newest_up(tape, frame) : frame)->step.move);
}

// Where a column of the table starts: the best so far, then α and β.
static int column_of(const Pen *pen, int column) {
    return MOVE_COLUMNS +
           column * clamp_int((pen->area.width - MOVE_COLUMNS + 2) / 3, LEAST_CELL, MOST_CELL);
}

static void print_level(Pen *pen, const Tape *tape, const Frame *frame, bool newest) {
    const Marks *root = &tape->thought.marks;
    const Frame *best = best_up(tape, frame);
    Window window = window_for_root(frame);
    panel_print_move(pen, root, frame->step.ply - 1, frame->step.move, newest ? STYLE_REVERSE : 0);
    pen_column(pen, column_of(pen, 0));
    int room = prunes(tape) ? column_of(pen, 1) - pen->at.x - 1 : pen_columns_left(pen);
    if (best)
        pen_print(pen, tiles_style_of(value_for_root(best), root), "%s",
                  wording_value(value_for_root(best), root, room).text);
    for (int end = 0; end < 2 && prunes(tape); end++) {
        pen_column(pen, column_of(pen, 1 + end));
        pen_print(pen, INK_PLAIN, "%s", wording_score(end ? window.beta : window.alpha, root).text);
    }
    pen_print(pen, INK_PLAIN, "\n");
}

// The way down from the root, or as much of its end as fits.
static void print_levels(Pen *pen, const Tape *tape, const Frame *frame, int rows, bool newest) {
    if (!frame || rows <= 0)
        return;
    print_levels(pen, tape, frame_at(tape, frame->parent), rows - 1, false);
    print_level(pen, tape, frame, newest);
}

static void draw_panel(Pen *pen, const Tape *tape, const Frame *frame) {
    static const char *const headings[] = {"best", "alpha", "beta"};
    Mark player = marks_turn(&tape->thought.marks);
    char own = mark_letter(player), other = mark_letter(mark_other(player));
    const char *doing = wording_phase(frame->phase);
    paint_heading(pen, "%c%s", toupper(doing[0]), doing + 1);
    panel_print_roles(pen, player);
    pen_print(pen, INK_FAINT, "\nmove");
    for (int column = 0; column < (prunes(tape) ? COUNT_OF(headings) : 1); column++) {
        pen_column(pen, column_of(pen, column));
        pen_print(pen, INK_FAINT, "%s", headings[column]);
    }
    pen_print(pen, INK_PLAIN, "\n");
    if (frame->step.ply > 0)
        print_levels(pen, tape, frame->kind == STEP_CUTOFF ? newest_up(tape, frame) : frame,
                     pen_lines_left(pen) - FOOT_ROWS, true);
    panel_skip_to_foot(pen, FOOT_ROWS);
    if (tape->deepest < MOST_TILES)
        pen_print(pen, INK_DIM, "levels below %d are folded", tape->deepest);
    pen_print(pen, INK_DIM, "\nwins count from the top\n? a guess; + favours %c\n", own);
    if (prunes(tape))
        pen_print(pen, INK_DIM, "alpha: %c is sure of it\nbeta: %c can hold %c to it\n", own, other,
                  own);
    panel_print_method(pen, tape->thought.analysis->question.method);
}

static void tell_cutoff(Pen *pen, const Tape *tape, const Frame *frame) {
    const Marks *root = &tape->thought.marks;
    const Frame *cause = newest_up(tape, frame);
    Window window = window_for_root(cause);
    int pruned = frame->step.finding.pruned;
    pen_print(pen, INK_PURPLE | STYLE_BOLD, "Cutoff: ");
    pen_wrap(pen, INK_PLAIN,
             "%c's %s (%s) reaches %s (%s), so %c has no need to come this way: %d move%s pruned.",
             mark_letter(mover_of(tape, cause)), marks_name(root, cause->step.move).text,
             wording_value(value_for_root(cause), root, WHOLE_PHRASE).text,
             is_max(cause) ? "beta" : "alpha",
             wording_score(is_max(cause) ? window.beta : window.alpha, root).text,
             mark_letter(mark_other(mover_of(tape, cause))), pruned, text_plural(pruned));
}

static void tell_step(Pen *pen, const Tape *tape, const Frame *frame) {
    const Marks *root = &tape->thought.marks;
    char mover = mark_letter(mover_of(tape, frame));
    bool is_valued = wording_glyph(value_for_root(frame), root) != GLYPH_UNKNOWN;
    if (frame->kind == STEP_BEGIN)
        pen_wrap(pen, INK_PLAIN, "%c starts %s.", mark_letter(marks_turn(root)),
                 wording_phase(frame->phase));
    else if (frame->kind == STEP_CUTOFF)
        tell_cutoff(pen, tape, frame);
    else if (frame->kind == STEP_DOWN)
        pen_wrap(pen, INK_PLAIN, "Down: %c tries %s, %d move%s deep.", mover,
                 marks_name(root, frame->step.move).text, frame->step.ply,
                 text_plural(frame->step.ply));
    else
        pen_wrap(pen, INK_PLAIN, "Up: after %c's %s, %s (%s)%s.", mover,
                 marks_name(root, frame->step.move).text,
                 wording_value(value_for_root(frame), root, WHOLE_PHRASE).text,
                 wording_ending(frame->step.finding.ending),
                 is_valued && best_up(tape, frame) == frame ? "; its best so far" : "");
}

void tictactoe_draw_xray(Scene *scene) {
    const Tape *tape = scene->xray->memory;
    const Frame *frame = &tape->frames[scene->xray->shown];
    const Portrait *portrait = tictactoe_portrait_of(&tape->thought);
    pieces_draw(&scene->board, &tape->thought.marks);
    if (portrait) {
        portrait->draw_panel(scene, &tape->thought);
    } else {
        draw_board(&scene->board, tape, frame);
        draw_panel(&scene->panel, tape, frame);
    }
    if (frame->kind == STEP_CHOICE)
        tictactoe_announce(scene, &tape->thought);
    else if (portrait)
        portrait->draw_step(scene, &tape->thought, scene->xray->shown);
    else
        tell_step(&scene->why, tape, frame);
}
