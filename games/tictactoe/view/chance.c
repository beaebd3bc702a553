#include "tictactoe/view/chance.h"

#include "engine/picture/paint.h"
#include "tictactoe/brains/easy.h"
#include "tictactoe/brains/random.h"
#include "tictactoe/view/tiles.h"

bool chance_decides(const TictactoeMind *thought) {
    return thought->player == PLAYER_RANDOM || thought->player == PLAYER_EASY;
}

bool chance_looks_at_replies(const TictactoeMind *thought) {
    return thought->analysis->question.depth > 1;
}

int chance_count_ranked(const TictactoeMind *thought, int rank) {
    const Choices *moves = &thought->analysis->moves;
    int count = 0;
    for (int i = 0; i < moves->count; i++)
        count += easy_rank(thought->analysis, moves->moves[i]) == rank;
    return count;
}

int chance_pool_size(const TictactoeMind *thought) {
    return chance_count_ranked(thought, easy_rank(thought->analysis, thought->choice));
}

void chance_draw_pool(Board *board, const TictactoeMind *thought) {
    const Choices *moves = &thought->analysis->moves;
    int best = easy_rank(thought->analysis, thought->choice);
    for (int i = 0; i < moves->count; i++)
        if (moves->moves[i] != thought->choice &&
            easy_rank(thought->analysis, moves->moves[i]) == best)
            tiles_label(board, moves->moves[i], ROW_MIDDLE, GLYPH_POOL,
                        tictactoe_glyphs[GLYPH_POOL].style, NULL, "?");
}

void chance_draw_count(Board *board, const Marks *marks, int count) {
    enum { MOST_NUMBERED = 9 }; // on small tiles, where longer numbers would run together
    int first = tiles_are_small(board) ? max_int(0, count - MOST_NUMBERED) : 0;
    for (int roll = first; roll < count; roll++) {
        char number[12] = "", digit[] = {(char)('0' + (roll + 1) % 10), '\0'};
        text_append(number, sizeof number, "%d", roll + 1);
        tiles_label(board, random_empty_tile(marks, roll), ROW_MIDDLE, GLYPH_COUNTED, INK_DIM,
                    tiles_are_small(board) ? NULL : number, digit);
    }
}

static void print_rules(Pen *pen, const TictactoeMind *thought) {
    static const struct {
        int rank;
        const char *moves;
    } rules[] = {{EASY_WINS, "win at once"},
                 {EASY_TOUCHES, "touch a mark"},
                 {EASY_APART, "stand apart"},
                 {EASY_LOSES, "are seen to lose"}};
    paint_heading(pen, "%c tosses a coin", mark_letter(marks_turn(&thought->marks)));
    pen_wrap(pen, INK_DIM, "This time it %s the replies.\n",
             chance_looks_at_replies(thought) ? "looks at" : "does not look at");
    paint_heading(pen, "It prefers moves that");
    for (int i = 0; i < COUNT_OF(rules); i++) {
        bool is_taken = rules[i].rank == easy_rank(thought->analysis, thought->choice);
        Style style = is_taken ? INK_GREEN | STYLE_BOLD : INK_DIM;
        pen_print(pen, style, "%s %-17s%3d\n", is_taken ? "►" : " ", rules[i].moves,
                  chance_count_ranked(thought, rules[i].rank));
    }
    paint_heading(pen, "Chance does the rest");
    pen_wrap(pen, INK_DIM, "It picked %s out of %d.",
             marks_name(&thought->marks, thought->choice).text, chance_pool_size(thought));
}

void chance_draw_panel(Pen *pen, const TictactoeMind *thought) {
    int sides = marks_empty_count(&thought->marks);
    if (thought->player == PLAYER_EASY) {
        print_rules(pen, thought);
        return;
    }
    paint_heading(pen, "%c rolls a die", mark_letter(marks_turn(&thought->marks)));
    pen_wrap(pen, INK_DIM,
             "The die has a side for each empty square, in reading order. It never "
             "looks at the lines.\n");
    paint_heading(pen, "It rolled %d of %d", thought->roll + 1, sides);
    paint_bar(pen, thought->roll + 1, sides, pen_columns_left(pen), INK_GREEN);
}
