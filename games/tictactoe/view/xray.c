#include "tictactoe/view/xray.h"

#include "tictactoe/view/panel.h"
#include "tictactoe/view/tape.h"
#include "tictactoe/view/tiles.h"
#include "tictactoe/view/view.h"
#include "tictactoe/view/wording.h"

enum { BEST_COLUMN = 9, ALPHA_COLUMN = 15, BETA_COLUMN = 21, CELL_WIDTH = 5, FOOT_ROWS = 3 };

const char *tictactoe_xray(const Scene *scene, Xray *xray) {
    const TictactoeMind *thought = tictactoe_thought_of(scene, tictactoe_inspected(scene));
    if (!thought || thought->choice == NO_MOVE)
        return "No brain has thought about this move.";
    if (!thought->analysis)
        return "This brain does not search.";
    text_append(xray->title, sizeof xray->title, "%s for %c",
                tictactoe_player_names[thought->player], mark_letter(marks_turn(&thought->marks)));
    tape_record(thought, xray);
    return NULL;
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
    return is_max(frame) ? window : (Window){-window.beta, -window.alpha};
}

static Mark mover_of(const Tape *tape, const Frame *frame) {
    return marks_turn_after(&tape->question.marks, frame->step.ply + 1);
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
    const Marks *root = &tape->question.marks;
    bool labelled[MOST_TILES] = {0};
    tiles_draw_board(board, root);
    const Frame *down = frame->kind == STEP_DOWN ? frame : frame_at(tape, frame->parent);
    for (; down; down = frame_at(tape, down->parent)) {
        tiles_draw_tried(board, down->step.move, mover_of(tape, down));
        labelled[down->step.move] = true;
    }
    for (const Frame *up = newest_up(tape, frame); up; up = frame_at(tape, up->sibling)) {
        if (!labelled[up->step.move])
            tiles_draw_value(board, up->step.move, value_for_root(up), root);
        labelled[up->step.move] = true;
    }
    for (Tile tile = 0; frame->kind == STEP_CUTOFF && tile < size_area(root->size); tile++)
        if (!labelled[tile] && root->tiles[tile] == MARK_NONE)
            tiles_label(board, tile, ROW_MIDDLE, GLYPH_PRUNED, INK_PURPLE, "pruned", "/");
    if (frame->kind == STEP_CHOICE)
        tiles_draw_value(board, frame->step.move, frame->step.finding.value, root);
    if (frame->kind != STEP_BEGIN && frame->kind != STEP_CUTOFF)
        tiles_highlight(board, frame->step.move, MARK_NONE);
}

static void print_level(Pen *pen, const Tape *tape, const Frame *frame, bool newest) {
    const Marks *root = &tape->question.marks;
    const Frame *best = best_up(tape, frame);
    panel_print_move(pen, root, frame->step.ply - 1, frame->step.move, newest ? STYLE_REVERSE : 0);
    pen_column(pen, BEST_COLUMN);
    if (best)
        pen_print(pen, tiles_style_of(value_for_root(best)), "%s",
                  wording_value(value_for_root(best), root, CELL_WIDTH).text);
    if (tape->question.method != METHOD_MINIMAX) {
        Window window = window_for_root(frame);
        pen_column(pen, ALPHA_COLUMN);
        pen_print(pen, INK_PLAIN, "%s", wording_score(window.alpha, root).text);
        pen_column(pen, BETA_COLUMN);
        pen_print(pen, INK_PLAIN, "%s", wording_score(window.beta, root).text);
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
    Mark player = marks_turn(&tape->question.marks);
    bool prunes = tape->question.method != METHOD_MINIMAX;
    panel_print_roles(pen, player);
    pen_print(pen, INK_GOLD, "%s\n", wording_phase(frame->phase));
    pen_print(pen, INK_DIM, "%-*s%-*s%s\n", BEST_COLUMN, "trying", ALPHA_COLUMN - BEST_COLUMN,
              "best", prunes ? "α     β" : "");
    if (frame->step.ply > 0)
        print_levels(pen, tape, frame->kind == STEP_CUTOFF ? newest_up(tape, frame) : frame,
                     pen_lines_left(pen) - FOOT_ROWS, true);
    panel_skip_to_foot(pen, FOOT_ROWS);
    if (tape->deepest < MOST_TILES)
        pen_print(pen, INK_DIM, "levels below %d are folded", tape->deepest);
    if (prunes)
        pen_print(pen, INK_DIM, "\nα  what %c is sure of\nβ  what %c can hold %c to",
                  mark_letter(player), mark_letter(mark_other(player)), mark_letter(player));
}

static void tell_cutoff(Pen *pen, const Tape *tape, const Frame *frame) {
    const Marks *root = &tape->question.marks;
    const Frame *cause = newest_up(tape, frame);
    Window window = window_for_root(cause);
    int pruned = frame->step.finding.pruned;
    pen_print(pen, INK_PURPLE | STYLE_BOLD, "Cutoff: ");
    pen_print(pen, INK_PLAIN, "%c's %s gives %s, no %s (%s). %d move%s pruned.",
              mark_letter(mover_of(tape, cause)), marks_name(root, cause->step.move).text,
              wording_value(value_for_root(cause), root, 16).text,
              is_max(cause) ? "worse than β" : "better than α",
              wording_score(is_max(cause) ? window.beta : window.alpha, root).text, pruned,
              text_plural(pruned));
}

static void tell_down(Pen *pen, const Tape *tape, const Frame *frame) {
    const Marks *root = &tape->question.marks;
    Window window = window_for_root(frame);
    pen_print(pen, INK_PLAIN, "Down: %c tries %s, %d move%s deep",
              mark_letter(mover_of(tape, frame)), marks_name(root, frame->step.move).text,
              frame->step.ply, text_plural(frame->step.ply));
    if (tape->question.method != METHOD_MINIMAX)
        pen_print(pen, INK_PLAIN, ", with α %s and β %s", wording_score(window.alpha, root).text,
                  wording_score(window.beta, root).text);
    pen_print(pen, INK_PLAIN, ".");
}

static void tell_step(Pen *pen, const Tape *tape, const Frame *frame) {
    const Marks *root = &tape->question.marks;
    char player = mark_letter(marks_turn(root)), mover = mark_letter(mover_of(tape, frame));
    if (frame->kind == STEP_BEGIN) {
        pen_print(pen, INK_PLAIN, "%c starts %s.", player, wording_phase(frame->phase));
        return;
    }
    TileName name = marks_name(root, frame->step.move);
    if (frame->kind == STEP_DOWN)
        tell_down(pen, tape, frame);
    else if (frame->kind == STEP_CUTOFF)
        tell_cutoff(pen, tape, frame);
    else if (frame->kind == STEP_CHOICE)
        pen_print(pen, INK_PLAIN, "%c chooses %s: %s.", player, name.text,
                  wording_value(frame->step.finding.value, root, 16).text);
    else
        pen_print(pen, INK_PLAIN, "Up: %c's %s backs up %s for %c (%s)%s.", mover, name.text,
                  wording_value(value_for_root(frame), root, 16).text, player,
                  wording_ending(frame->step.finding.ending),
                  best_up(tape, frame) == frame ? ", the best so far" : "");
}

void tictactoe_draw_xray(Scene *scene) {
    const Tape *tape = scene->xray->memory;
    const Frame *frame = &tape->frames[scene->xray->shown];
    draw_board(&scene->board, tape, frame);
    draw_panel(&scene->panel, tape, frame);
    tell_step(&scene->why, tape, frame);
}
