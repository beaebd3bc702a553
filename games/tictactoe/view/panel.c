#include "tictactoe/view/panel.h"

#include "engine/paint.h"
#include "tictactoe/view/tiles.h"
#include "tictactoe/view/wording.h"

enum { COUNT_ROWS = 2, WHOLE_TREE_TILES = 3, CRUMBS = 5 };

typedef struct {
    Pen *pen;
    const Analysis *analysis;
    const Marks *root;
    const Stop *stop;
} Panel;

void panel_print_move(Pen *pen, const Marks *root, int ply, Move move, Style attributes) {
    pen_print(pen, glyph_ink_of(marks_turn_after(root, ply)) | attributes, "%s %s",
              ply % 2 ? "▼" : "▲", marks_name(root, move).text);
    pen_print(pen, INK_PLAIN, " ");
}

// Every value is for the player at the root, which needs saying beside the other player's move.
static void print_value(Pen *pen, const Marks *root, int ply, Value value) {
    pen_print(pen, tiles_style_of(value), "%s",
              wording_value(value, root, pen_columns_left(pen)).text);
    if (ply % 2 && value.least == value.most && score_is_decisive(value.least) &&
        pen_columns_left(pen) >= text_width(" for X"))
        pen_print(pen, INK_DIM, " for %c", mark_letter(marks_turn(root)));
}

static void print_branch(const Panel *panel, const Branches *branches, int index, int indent,
                         uint32_t more) {
    const Stop *stop = panel->stop;
    const GameTreeNode *node = branches->nodes[index];
    bool selected = stop->selected >= 0 && node == stop->branches.nodes[stop->selected];
    paint_branch(panel->pen, indent, more, index == 0);
    panel_print_move(panel->pen, panel->root, branches->ply, node->move,
                     selected ? STYLE_REVERSE : 0);
    print_value(panel->pen, panel->root, branches->ply,
                walk_value(panel->analysis, branches, index));
    int traps = branches->ply == 0 ? panel->analysis->traps[node->move] : 0;
    if (traps)
        pen_print(panel->pen, INK_DIM, ", %d trap%s", traps, text_plural(traps));
    pen_print(panel->pen, INK_PLAIN, "\n");
}

static void print_whole_tree(const Panel *panel, const GameTreeNode *parent, int ply,
                             uint32_t more) {
    Branches branches;
    walk_list_branches(panel->analysis, parent, ply, &branches);
    for (int i = 0; i < branches.count; i++) {
        uint32_t below = more | (uint32_t)(i + 1 < branches.count) << (ply + 1);
        print_branch(panel, &branches, i, ply + 1, below);
        print_whole_tree(panel, branches.nodes[i], ply + 1, below);
    }
}

static int untried_count(const Panel *panel, const Branches *branches) {
    return marks_empty_count(panel->root) - branches->ply - branches->count;
}

// The last row of a list accounts for the moves that have no row of their own.
static void print_rest(const Panel *panel, const Branches *branches, int hidden, int indent,
                       uint32_t more) {
    Pen *pen = panel->pen;
    int untried = untried_count(panel, branches);
    Ending ending = branches->parent->ending;
    paint_branch(pen, indent, more, false);
    if (branches->count == 0) {
        pen_print(pen, INK_DIM, "%s\n", branches->ply ? wording_ending(ending) : "nothing yet");
        return;
    }
    if (hidden)
        pen_print(pen, INK_DIM, "%d more%s", hidden, untried ? ", " : "");
    if (untried)
        pen_print(pen, INK_PURPLE, "%d %s", untried,
                  ending == ENDING_ABANDONED ? "unseen" : "pruned");
    pen_print(pen, INK_PLAIN, "\n");
}

// How many branches get a row, when the list may take so many rows with its last one.
static int shown_count(const Panel *panel, const Branches *branches, int rows) {
    bool fits = branches->count + (untried_count(panel, branches) > 0) <= rows;
    return fits ? branches->count : min_int(branches->count, max_int(1, rows - 1));
}

static bool has_rest(const Panel *panel, const Branches *branches, int shown) {
    return shown < branches->count || untried_count(panel, branches) > 0 || branches->count == 0;
}

static void print_replies(const Panel *panel, const Branches *replies, int shown, uint32_t more) {
    bool rest = has_rest(panel, replies, shown);
    for (int i = 0; i < shown; i++)
        print_branch(panel, replies, i, 2, more | (uint32_t)(rest || i + 1 < shown) << 2);
    if (rest)
        print_rest(panel, replies, replies->count - shown, 2, more);
}

// The siblings round the selected move, which is opened to show its replies.
static void print_open_branch(const Panel *panel, int rows) {
    const Branches *branches = &panel->stop->branches;
    int selected = panel->stop->selected, replies_shown = 0;
    Branches replies;
    if (selected >= 0) {
        walk_list_branches(panel->analysis, branches->nodes[selected], branches->ply + 1, &replies);
        int spare = rows - branches->count - (untried_count(panel, branches) > 0);
        replies_shown = shown_count(panel, &replies, max_int(spare, rows * 2 / 5));
        rows -= replies_shown + has_rest(panel, &replies, replies_shown);
    }
    int shown = shown_count(panel, branches, rows);
    int first = clamp_int(selected - shown / 2, 0, branches->count - shown);
    bool rest = has_rest(panel, branches, shown);
    for (int i = first; i < first + shown; i++) {
        uint32_t more = (uint32_t)(rest || i + 1 < first + shown) << 1;
        print_branch(panel, branches, i, 1, more);
        if (i == selected)
            print_replies(panel, &replies, replies_shown, more);
    }
    if (rest)
        print_rest(panel, branches, branches->count - shown, 1, 0);
}

static void print_path(const Panel *panel) {
    const Stop *stop = panel->stop;
    int first = max_int(0, stop->branches.ply - CRUMBS);
    pen_print(panel->pen, INK_DIM, "%s", stop->branches.ply == 0 ? "now" : first ? "…" : "after");
    for (int ply = first; ply < stop->branches.ply; ply++)
        pen_print(panel->pen, glyph_ink_of(marks_turn_after(panel->root, ply)), " %s",
                  marks_name(panel->root, stop->path[ply]).text);
    if (stop->selected < 0 && stop->wanted != NO_MOVE)
        pen_print(panel->pen, INK_PURPLE, ", no %s", marks_name(panel->root, stop->wanted).text);
    pen_print(panel->pen, INK_PLAIN, "\n");
}

void panel_print_roles(Pen *pen, Mark player) {
    char own = mark_letter(player);
    pen_print(pen, glyph_ink_of(player), "▲ MAX ");
    pen_print(pen, INK_DIM, "%c picks %c's best\n", own, own);
    pen_print(pen, glyph_ink_of(mark_other(player)), "▼ MIN ");
    pen_print(pen, INK_DIM, "%c picks %c's worst\n", mark_letter(mark_other(player)), own);
}

void panel_skip_to_foot(Pen *pen, int rows) {
    // On a tall screen the foot stays within sight of the head.
    enum { USUAL_ROWS = 19 };
    while (pen_lines_left(pen) > rows && pen->at.y < USUAL_ROWS - rows)
        pen_print(pen, INK_PLAIN, "\n");
}

static void print_counts(Pen *pen, const TictactoeMind *thought) {
    static const int columns[METHOD_COUNT] = {0, 9, 20};
    const Analysis *analysis = thought->analysis;
    panel_skip_to_foot(pen, COUNT_ROWS + 1);
    if (pen_lines_left(pen) > COUNT_ROWS)
        pen_print(pen, INK_FAINT, "%s\n",
                  thought->nodes_by[METHOD_MASTER] ? "nodes to solve it:" : "");
    if (!thought->nodes_by[METHOD_MASTER]) {
        pen_print(pen, INK_DIM, "%s\n", solver_method_names[analysis->question.method]);
        pen_print(pen, INK_PLAIN, "%s nodes", wording_count(analysis->nodes).text);
        if (!value_has_outcome(analysis->value) && analysis->depth)
            pen_print(pen, INK_PLAIN, ", depth %d", analysis->depth);
        return;
    }
    for (Method method = METHOD_MINIMAX; method < METHOD_COUNT; method++) {
        pen_column(pen, columns[method]);
        pen_print(pen, INK_DIM, "%s", solver_method_names[method]);
    }
    pen_print(pen, INK_PLAIN, "\n");
    for (Method method = METHOD_MINIMAX; method < METHOD_COUNT; method++) {
        int64_t nodes = thought->nodes_by[method];
        pen_column(pen, columns[method]);
        pen_print(pen, method == analysis->question.method ? STYLE_BOLD : INK_PLAIN, "%s",
                  nodes ? wording_count(nodes).text : "too many");
    }
}

void panel_draw(Pen *pen, const TictactoeMind *thought, const Stop *stop) {
    const Analysis *analysis = thought->analysis;
    Panel panel = {pen, analysis, &analysis->question.marks, stop};
    panel_print_roles(pen, marks_turn(panel.root));
    if (marks_empty_count(panel.root) <= WHOLE_TREE_TILES &&
        analysis->question.method != METHOD_ALPHABETA) {
        print_whole_tree(&panel, analysis->tree.nodes, 0, 0);
    } else {
        print_path(&panel);
        print_open_branch(&panel, pen_lines_left(pen) - COUNT_ROWS);
    }
    print_counts(pen, thought);
}
