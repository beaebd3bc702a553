#include "tictactoe/view/panel.h"

#include "engine/picture/next.h"
#include "engine/picture/paint.h"
#include "tictactoe/view/tiles.h"
#include "tictactoe/view/wording.h"

enum { WHOLE_TREE_TILES = 3, CRUMBS = 4, ROOMY_ROWS = 24, GAUGE_COLUMN = 32, LEAST_GAUGE = 9 };

typedef struct {
    Pen *pen;
    const Analysis *analysis;
    const Marks *root;
    const Stop *stop;
    const Scene *scene;
} Panel;

void panel_print_move(Pen *pen, const Marks *root, int ply, Move move, Style attributes) {
    Mark mover = marks_turn_after(root, ply);
    pen_print(pen, glyph_ink_of(mover) | attributes, "%c %s", mark_letter(mover),
              marks_name(root, move).text);
}

// Full for a win, empty for a loss, and notched where the game is even.
static void print_gauge(Pen *pen, Value value, const Marks *root) {
    enum { WON = 100, EVEN = WON / 2, GUESS_OF_THREE_QUARTERS = 200 };
    bool has_room = pen->at.x < GAUGE_COLUMN && pen->area.width >= GAUGE_COLUMN + LEAST_GAUGE;
    if (!has_room || wording_glyph(value, root) == GLYPH_UNKNOWN)
        return;
    int share = EVEN + EVEN * value.score / (abs(value.score) + GUESS_OF_THREE_QUARTERS);
    pen_column(pen, GAUGE_COLUMN);
    paint_gauge(pen, value_has_winner(value) ? WON * (value.score > 0) : share, EVEN, WON,
                pen_columns_left(pen), tiles_style_of(value, root) & INK_MASK);
}

static void print_branch(const Panel *panel, const Branches *branches, int index, int indent,
                         uint32_t more) {
    const Stop *stop = panel->stop;
    const GameTreeNode *node = branches->nodes[index];
    bool selected = stop->selected >= 0 && node == stop->branches.nodes[stop->selected];
    const NextMark *next = &panel->scene->next;
    Pen *pen = panel->pen;
    Value value = walk_value(panel->analysis, branches, index);
    int traps = branches->ply == 0 ? panel->analysis->traps[node->move] : 0;
    bool is_next =
        branches->ply == 0 && next->is_set && node->move == tile_of(panel->root->size, next->at);
    paint_branch(pen, indent, more, index == 0);
    if (is_next) {
        Tag mark = next_tag(panel->scene);
        pen_say(pen, INK_PLAIN | STYLE_BOLD, &mark, "{1} %s",
                marks_name(panel->root, node->move).text);
    } else {
        panel_print_move(pen, panel->root, branches->ply, node->move, selected ? STYLE_REVERSE : 0);
    }
    pen_print(pen, INK_FAINT, ": ");
    pen_print(pen, tiles_style_of(value, panel->root), "%s",
              wording_value(value, panel->root, pen_columns_left(pen)).text);
    if (traps && pen_columns_left(pen) >= text_width(", 5 traps") + (traps > 9))
        pen_print(pen, INK_DIM, ", %d trap%s", traps, text_plural(traps));
    print_gauge(pen, value, panel->root);
    pen_print(pen, INK_PLAIN, "\n");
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
    int telling = walk_telling_count(panel->analysis, branches);
    bool has_last_row = telling < branches->count || untried_count(panel, branches) > 0;
    return telling + has_last_row <= rows ? telling : min_int(telling, max_int(1, rows - 1));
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
        int siblings = shown_count(panel, branches, rows);
        int spare = rows - siblings - has_rest(panel, branches, siblings);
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
    pen_print(panel->pen, INK_DIM, "%s",
              stop->branches.ply == 0 ? "from here"
              : first                 ? "…"
                                      : "after");
    for (int ply = first; ply < stop->branches.ply; ply++)
        pen_print(panel->pen, glyph_ink_of(marks_turn_after(panel->root, ply)), " %s",
                  marks_name(panel->root, stop->path[ply]).text);
    if (stop->selected < 0 && stop->wanted != NO_MOVE)
        pen_print(panel->pen, INK_PURPLE, ", no %s", marks_name(panel->root, stop->wanted).text);
    pen_print(panel->pen, INK_PLAIN, "\n");
}

void panel_print_roles(Pen *pen, Mark player) {
    char own = mark_letter(player);
    pen_print(pen, glyph_ink_of(player), "%c", own);
    pen_print(pen, INK_DIM, " picks %c's best (max)\n", own);
    pen_print(pen, glyph_ink_of(mark_other(player)), "%c", mark_letter(mark_other(player)));
    pen_print(pen, INK_DIM, " picks %c's worst (min)\n", own);
}

void panel_skip_to_foot(Pen *pen, int rows) {
    // On a tall screen the foot stays within sight of the head.
    enum { USUAL_ROWS = 19 };
    while (pen_lines_left(pen) > rows && pen->at.y < USUAL_ROWS - rows)
        pen_print(pen, INK_PLAIN, "\n");
}

static int count_rows(const TictactoeMind *thought) {
    return thought->nodes_by[METHOD_MASTER] ? 3 : 2;
}

static void print_effort(Pen *pen, const Analysis *analysis) {
    pen_print(pen, INK_DIM, "%s positions seen\n", wording_count(analysis->nodes).text);
    if (!value_has_outcome(analysis->value))
        pen_print(pen, INK_DIM, "? a guess; + favours %c",
                  mark_letter(marks_turn(&analysis->question.marks)));
    pen_print(pen, INK_PLAIN, "\n");
}

static void print_comparison(Pen *pen, const TictactoeMind *thought) {
    static const int columns[METHOD_COUNT] = {0, 9, 20};
    pen_print(pen, INK_DIM, "Positions to solve it:\n");
    for (Method method = METHOD_MINIMAX; method < METHOD_COUNT; method++) {
        pen_column(pen, columns[method]);
        pen_print(pen, INK_DIM, "%s", solver_method_names[method]);
    }
    pen_print(pen, INK_PLAIN, "\n");
    for (Method method = METHOD_MINIMAX; method < METHOD_COUNT; method++) {
        int64_t nodes = thought->nodes_by[method];
        pen_column(pen, columns[method]);
        pen_print(pen, method == thought->analysis->question.method ? STYLE_BOLD : INK_PLAIN, "%s",
                  nodes ? wording_count(nodes).text : "too big");
    }
    pen_print(pen, INK_PLAIN, "\n");
}

void panel_print_method(Pen *pen, Method method) {
    static const char *const lessons[METHOD_COUNT] = {
        "It tries every move, every reply and so on, and expects each player to pick their best.",
        "It is minimax, but drops a move as soon as one reply shows it to be no better than "
        "another: the other replies are pruned.",
        "It hunts for a win by threats, proves what it can, and searches the likeliest moves "
        "deepest. A trap is a reply that would lose.",
    };
    Pen trial = pen_trial(pen);
    pen_wrap(&trial, INK_DIM, "\n\n%s", lessons[method]);
    if (pen_lines_left(&trial) < 2)
        return;
    paint_heading(pen, "How %s thinks", solver_method_names[method]);
    pen_wrap(pen, INK_DIM, "%s\n", lessons[method]);
}

void panel_draw(Scene *scene, const TictactoeMind *thought, const Stop *stop) {
    const Analysis *analysis = thought->analysis;
    Pen *pen = &scene->panel;
    Panel panel = {pen, analysis, &analysis->question.marks, stop, scene};
    bool is_roomy = pen_lines_left(pen) >= ROOMY_ROWS;
    bool is_whole = marks_empty_count(panel.root) <= WHOLE_TREE_TILES &&
                    analysis->question.method != METHOD_ALPHABETA;
    if (is_roomy || !is_whole)
        paint_heading(pen, "%c's moves, and replies", mark_letter(marks_turn(panel.root)));
    if (is_roomy)
        panel_print_roles(pen, marks_turn(panel.root));
    if (is_whole) {
        print_whole_tree(&panel, analysis->tree.nodes, 0, 0);
    } else {
        if (is_roomy || stop->branches.ply > 0 || stop->selected < 0)
            print_path(&panel);
        print_open_branch(&panel, pen_lines_left(pen) - count_rows(thought) - 1);
    }
    panel_skip_to_foot(pen, count_rows(thought));
    pen->at.y += is_roomy && pen_lines_left(pen) > count_rows(thought);
    if (thought->nodes_by[METHOD_MASTER])
        print_comparison(pen, thought);
    else
        print_effort(pen, analysis);
    panel_print_method(pen, analysis->question.method);
}
