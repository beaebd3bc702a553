#include "engine/picture/paint_tree.h"

enum { WIDEST_TREE = 40, ANSWER_WIDTH = 4 };

static int answer_column(const Pen *pen) {
    return min_int(pen->area.width, WIDEST_TREE) - ANSWER_WIDTH;
}

static void print_answer(Pen *pen, const Behaviour *node, BehaviourStatus status) {
    bool question = node->kind == BEHAVIOUR_CONDITION || node->kind == BEHAVIOUR_INVERTER;
    pen_column(pen, answer_column(pen));
    if (status == BEHAVIOUR_RUNNING)
        pen_print(pen, INK_GOLD | STYLE_BOLD, " now");
    else if (status == BEHAVIOUR_SUCCESS)
        pen_print(pen, INK_GREEN, question ? " yes" : "  ok");
    else if (status == BEHAVIOUR_FAILURE)
        pen_print(pen, INK_DIM, "  no");
    pen_print(pen, INK_PLAIN, "\n");
}

// A folded branch that failed names the child that failed it, if there is room.
static void print_reason(Pen *pen, const BehaviourTree *tree, const uint8_t *shown, int branch) {
    for (int child = branch + 1; child < tree->nodes[branch].end; child = tree->nodes[child].end) {
        int column = answer_column(pen) - text_width(tree->nodes[child].name);
        if (shown[branch] == BEHAVIOUR_FAILURE && shown[child] == BEHAVIOUR_FAILURE &&
            column > pen->at.x) {
            pen_column(pen, column);
            pen_print(pen, INK_FAINT, "%s", tree->nodes[child].name);
        }
    }
}

// Two columns a level, so that a deep tree fits a narrow panel.
static void print_branch(Pen *pen, int depth, uint32_t more, bool chosen) {
    for (int level = 1; level < depth; level++)
        pen_print(pen, INK_FAINT, more >> level & 1 ? "│ " : "  ");
    pen_print(pen, chosen ? INK_GOLD : INK_FAINT, more >> depth & 1 ? "├ " : "└ ");
}

static bool is_unfolded(const TreePicture *picture, int node) {
    const BehaviourTree *tree = picture->tree;
    return behaviour_tree_holds(tree, node, picture->open) ||
           (tree->nodes[node].parent != picture->root && picture->shown[node] == BEHAVIOUR_RUNNING);
}

static int node_below(const TreePicture *picture, int node) {
    return is_unfolded(picture, node) ? node + 1 : picture->tree->nodes[node].end;
}

static void print_node(Pen *pen, const TreePicture *picture, int node) {
    const Behaviour *nodes = picture->tree->nodes;
    int top = nodes[picture->root].depth;
    bool holds_open = behaviour_tree_holds(picture->tree, node, picture->open);
    uint32_t more = 0;
    for (int each = node; each != picture->root; each = nodes[each].parent)
        more |= (uint32_t)(nodes[each].end < nodes[nodes[each].parent].end)
                << (nodes[each].depth - top);
    print_branch(pen, nodes[node].depth - top, more, holds_open);
    pen_print(pen,
              holds_open             ? INK_GOLD | STYLE_BOLD
              : picture->shown[node] ? INK_PLAIN
                                     : INK_DIM,
              "%s", nodes[node].name);
    if (!is_unfolded(picture, node) && nodes[node].parent == picture->root)
        print_reason(pen, picture->tree, picture->shown, node);
    print_answer(pen, &nodes[node], picture->shown[node]);
}

// A tree that is too tall loses its first lines, rather than the open node.
void paint_tree(Pen *pen, const TreePicture *picture) {
    int end = picture->tree->nodes[picture->root].end, excess = -pen_lines_left(pen);
    for (int node = picture->root + 1; node <= picture->open && node < end;
         node = node_below(picture, node))
        excess++;
    for (int node = picture->root + 1; node < end; node = node_below(picture, node))
        if (excess-- <= 0)
            print_node(pen, picture, node);
}

void paint_tree_caption(Pen *pen, const Behaviour *node, BehaviourStatus answer) {
    static const char *const entries[] = {
        [BEHAVIOUR_SELECTOR] = "tries these in order, and does the first that applies (a selector)",
        [BEHAVIOUR_SEQUENCE] = "does these one after another, unless one fails (a sequence)",
        [BEHAVIOUR_PARALLEL] = "does all of these at once (a parallel)",
        [BEHAVIOUR_INVERTER] = "turns the next answer round (an inverter)",
        [BEHAVIOUR_REPEATER] = "does the next thing several times over (a repeater)",
        [BEHAVIOUR_COOLDOWN] = "refuses for a while after each success (a cooldown)",
        [BEHAVIOUR_CHOOSER] = "weighs these afresh every turn, and does one",
        [BEHAVIOUR_MACHINE] = "is in one of these states at a time (a state machine)",
    };
    static const char *const endings[] = {[BEHAVIOUR_SUCCESS] = "succeeds",
                                          [BEHAVIOUR_FAILURE] = "fails",
                                          [BEHAVIOUR_RUNNING] =
                                              "is running, and goes on next turn"};
    pen_print(pen, STYLE_BOLD, "%s ", node->name);
    if (answer == BEHAVIOUR_IDLE)
        pen_wrap(pen, INK_PLAIN, "%s.", entries[node->kind]);
    else if (node->kind == BEHAVIOUR_CONDITION)
        pen_wrap(pen, INK_PLAIN, "The answer is %s.", answer == BEHAVIOUR_SUCCESS ? "yes" : "no");
    else
        pen_wrap(pen, INK_PLAIN, "%s%s.", node->kind != BEHAVIOUR_ACTION ? "" : "is an action; it ",
                 endings[answer]);
}
