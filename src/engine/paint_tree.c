#include "engine/paint_tree.h"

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
    for (int child = branch + 1; child < tree->end[branch]; child = tree->end[child]) {
        int column = answer_column(pen) - text_width(tree->nodes[child]->name);
        if (shown[branch] == BEHAVIOUR_FAILURE && shown[child] == BEHAVIOUR_FAILURE &&
            column > pen->at.x) {
            pen_column(pen, column);
            pen_print(pen, INK_FAINT, "%s", tree->nodes[child]->name);
        }
    }
}

// Two columns a level, so that a deep tree fits a narrow panel.
static void print_branch(Pen *pen, int depth, uint32_t more, bool chosen) {
    for (int level = 1; level < depth; level++)
        pen_print(pen, INK_FAINT, more >> level & 1 ? "│ " : "  ");
    pen_print(pen, chosen ? INK_GOLD : INK_FAINT, more >> depth & 1 ? "├ " : "└ ");
}

void paint_tree_part(Pen *pen, const BehaviourTree *tree, const uint8_t *shown, int open) {
    int ends[BEHAVIOUR_MAX_NODES] = {tree->count}; // of the ancestor at each depth
    uint32_t more = 0;
    for (int node = 1; node < tree->count;) {
        int depth = tree->depth[node], end = ends[depth] = tree->end[node];
        bool holds_open = node <= open && open < end;
        bool unfolded = holds_open || (depth > 1 && shown[node] == BEHAVIOUR_RUNNING);
        more = (more & ~(1U << depth)) | (uint32_t)(end < ends[depth - 1]) << depth;
        print_branch(pen, depth, more, holds_open);
        pen_print(pen,
                  holds_open    ? INK_GOLD | STYLE_BOLD
                  : shown[node] ? INK_PLAIN
                                : INK_DIM,
                  "%s", tree->nodes[node]->name);
        if (!unfolded && depth == 1)
            print_reason(pen, tree, shown, node);
        print_answer(pen, tree->nodes[node], shown[node]);
        node = unfolded ? node + 1 : end;
    }
}

void paint_tree(Pen *pen, const BehaviourTree *tree, const BehaviourMemory *memory) {
    paint_tree_part(pen, tree, memory->status, behaviour_tree_last_ticked(tree, memory));
}

void paint_tree_caption(Pen *pen, const Behaviour *node, BehaviourStatus answer) {
    static const char *const entries[] = {
        [BEHAVIOUR_SELECTOR] = "tries these in order, and does the first that applies (a selector)",
        [BEHAVIOUR_SEQUENCE] = "does these one after another, unless one fails (a sequence)",
        [BEHAVIOUR_PARALLEL] = "does all of these at once (a parallel)",
        [BEHAVIOUR_INVERTER] = "turns the next answer round (an inverter)",
        [BEHAVIOUR_REPEATER] = "does the next thing several times over (a repeater)",
        [BEHAVIOUR_COOLDOWN] = "refuses for a while after each success (a cooldown)",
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
        pen_wrap(pen, INK_PLAIN, "%s%s.", node->children ? "" : "is an action; it ",
                 endings[answer]);
}
