#include "tictactoe/view/checklist.h"

#include "engine/picture/paint.h"
#include "tictactoe/view/tiles.h"

static const struct {
    const char *name, *question;
} habits[HABIT_COUNT] = {
    [HABIT_WIN] = {"win at once", "Can it complete a line?"},
    [HABIT_BLOCK] = {"block a threat", "Must it block a line?"},
    [HABIT_FORK] = {"make a fork", "Can it make two threats at once?"},
    [HABIT_ATTACK] = {"win by force", "Does a run of forcing moves win?"},
    [HABIT_GUARD] = {"stop a fork", "Could the opponent make two threats at once?"},
    [HABIT_CAUTION] = {"avoid a trap", "Do any of the likely moves lose by force?"},
    [HABIT_INSTINCT] = {"trust its eye", "Which of the squares left look best?"},
};

static const struct {
    const char *word, *answer;
    Style style;
} looks[] = {
    [LOOK_SKIPPED] = {"", "", INK_FAINT},
    [LOOK_UNLEARNT] = {"never", "It has not learnt to ask.", INK_FAINT},
    [LOOK_EMPTY] = {"none", "It finds none.", INK_DIM},
    [LOOK_MISSED] = {"missed", "Yes, but its attention slips.", INK_RED},
    [LOOK_SEEN] = {"sees", "It sees", INK_PLAIN},
};

static void print_habit(Pen *pen, const TictactoeMind *thought, Habit habit, bool is_marked) {
    enum { ANSWER_COLUMN = 17 };
    const Checklist *list = &thought->checklist;
    const Choices *tiles = &list->tiles[habit];
    Look look = list->looks[habit];
    Style style = is_marked ? INK_GREEN | STYLE_BOLD : looks[look].style;
    pen_print(pen, style, "%s %s", is_marked ? "►" : " ", habits[habit].name);
    pen_column(pen, ANSWER_COLUMN);
    pen_print(pen, style, "%s", looks[look].word);
    if (look == LOOK_SEEN && tiles->count == 1)
        pen_print(pen, style, " %s", marks_name(&thought->marks, tiles->moves[0]).text);
    else if (look == LOOK_SEEN)
        pen_print(pen, style, " %d", tiles->count);
    pen_print(pen, INK_PLAIN, "\n");
}

// The habit of a step, or HABIT_COUNT after the last.
static Habit habit_at(const Checklist *list, int step) {
    Habit habit = 0;
    while (habit < HABIT_COUNT && (list->looks[habit] == LOOK_SKIPPED || step-- > 0))
        habit++;
    return habit;
}

static void draw_panel(Scene *scene, const TictactoeMind *thought) {
    Pen *pen = &scene->panel;
    const Checklist *list = &thought->checklist;
    Habit reached = scene->xray ? habit_at(list, scene->xray->shown) : HABIT_COUNT;
    paint_heading(pen, "%c's habits, in order", mark_letter(marks_turn(&thought->marks)));
    for (Habit habit = 0; habit < HABIT_COUNT && habit <= reached; habit++)
        print_habit(pen, thought, habit,
                    habit == (reached < HABIT_COUNT ? reached : list->decider));
    if (reached < HABIT_COUNT)
        return;
    paint_heading(pen, "How %s thinks", tictactoe_player_names[thought->player]);
    pen_wrap(pen, INK_DIM,
             "It asks these questions in turn, as a person might. Now and then it misses an "
             "answer, most often on a diagonal.");
}

static void draw_habit(Board *board, const Checklist *list, Habit habit) {
    const Choices *tiles = &list->tiles[habit];
    Look look = list->looks[habit];
    int glyph = look == LOOK_MISSED      ? GLYPH_MISSED
                : habit == HABIT_CAUTION ? GLYPH_TRAP
                                         : GLYPH_POOL;
    for (int i = 0; i < tiles->count && (look == LOOK_SEEN || look == LOOK_MISSED); i++)
        tiles_put(board, tiles->moves[i], glyph);
}

static void draw_field(Board *board, const TictactoeMind *thought) {
    const Checklist *list = &thought->checklist;
    draw_habit(board, list, HABIT_INSTINCT);
    for (Habit habit = 0; habit < HABIT_COUNT; habit++)
        if (list->looks[habit] == LOOK_MISSED || habit == HABIT_CAUTION)
            draw_habit(board, list, habit);
}

static int count_steps(const TictactoeMind *thought) {
    int count = 0;
    while (habit_at(&thought->checklist, count) < HABIT_COUNT)
        count++;
    return count;
}

static void draw_step(Scene *scene, const TictactoeMind *thought, int step) {
    enum { MOST_NAMED = 4 };
    const Checklist *list = &thought->checklist;
    Habit habit = habit_at(list, step);
    const Choices *tiles = &list->tiles[habit];
    Text answer = text_of("%s", looks[list->looks[habit]].answer);
    draw_habit(&scene->board, list, habit);
    for (int i = 0; list->looks[habit] == LOOK_SEEN && i < min_int(tiles->count, MOST_NAMED); i++)
        text_append(answer.text, sizeof answer.text, " %s%s",
                    marks_name(&thought->marks, tiles->moves[i]).text,
                    i + 1 == tiles->count ? "."
                    : i + 1 == MOST_NAMED ? " and more."
                                          : ",");
    pen_wrap(&scene->why, INK_PLAIN, "%s %s", habits[habit].question, answer.text);
}

const Portrait checklist_portrait = {draw_panel, draw_field, count_steps, draw_step};
