#include "engine/picture/paint_utility.h"

#include "engine/picture/paint.h"
#include "engine/picture/paint_curve.h"

enum { BAR_COLUMN = 15, SCORE_WIDTH = 5, FACTOR_WIDTH = 7, WIDEST_TABLE = 40, AXIS_COLUMN = 2 };

static int table_width(const Pen *pen) {
    return min_int(pen->area.width, WIDEST_TABLE);
}

static void end_with_score(Pen *pen, Style style, int score) {
    pen_column(pen, table_width(pen) - SCORE_WIDTH);
    pen_print(pen, style, "%*d\n", SCORE_WIDTH, score);
}

void paint_utility_scores(Pen *pen, const UtilityChoice *choice, int count, int chosen) {
    for (int index = 0; index < count; index++) {
        Style style = index == chosen ? INK_PLAIN | STYLE_BOLD : INK_DIM;
        pen_print(pen, style, "%s%s", index == chosen ? "►" : " ", choice->options[index].name);
        pen_column(pen, BAR_COLUMN);
        paint_bar(pen, choice->scores[index], UTILITY_ONE,
                  table_width(pen) - BAR_COLUMN - SCORE_WIDTH,
                  index == chosen ? INK_GOLD : INK_DIM);
        end_with_score(pen, style, choice->scores[index]);
    }
}

int paint_utility_sum(Pen *pen, const UtilityChoice *choice, int option, int steps) {
    const UtilityOption *scored = &choice->options[option];
    int score = scored->weight, count = utility_consideration_count(scored);
    pen_print(pen, INK_PLAIN | STYLE_BOLD, "%s", scored->name);
    pen_print(pen, INK_DIM, " starts");
    end_with_score(pen, INK_PLAIN, score);
    for (int index = 0; index < min_int(steps, count); index++) {
        int input = scored->considerations[index].input;
        int factor = utility_factor(scored, index, choice->inputs);
        score = score * factor / UTILITY_ONE;
        pen_print(pen, INK_DIM, " %s ", choice->input_names[input]);
        pen_print(pen, INK_PLAIN, "%d", choice->inputs[input]);
        pen_column(pen, table_width(pen) - SCORE_WIDTH - FACTOR_WIDTH);
        pen_print(pen, INK_SKY, " ×%d.%03d", factor / UTILITY_ONE, factor % UTILITY_ONE);
        end_with_score(pen, INK_PLAIN, score);
    }
    if (steps <= count || choice->scores[option] == score)
        return score;
    pen_print(pen, INK_DIM, " already at it");
    pen_column(pen, table_width(pen) - SCORE_WIDTH - FACTOR_WIDTH);
    pen_print(pen, INK_SKY, "%+*d", FACTOR_WIDTH, choice->scores[option] - score);
    end_with_score(pen, INK_PLAIN, choice->scores[option]);
    return choice->scores[option];
}

// Stretching the inputs by the plot's width gives every column a whole one.
void paint_utility_curve(Pen *pen, const UtilityChoice *choice, const Consideration *consideration,
                         int rows) {
    int least = min_int(consideration->low, consideration->high);
    int most = max_int(consideration->low, consideration->high);
    int last = max_int(1, table_width(pen) - AXIS_COLUMN - 1);
    int input = choice->inputs[consideration->input];
    int marked = (clamp_int(input, least, most) - least) * last / max_int(1, most - least);
    Consideration stretched = {0, consideration->low * last, consideration->high * last,
                               consideration->curve, consideration->shape};
    int64_t values[WIDEST_TABLE];
    for (int column = 0; column <= last; column++)
        values[column] =
            utility_consider(&stretched, &(int32_t){least * last + column * (most - least)});
    values[marked] = utility_consider(consideration, choice->inputs);

    Pen axis = *pen;
    for (int row = rows - 1; row >= 0; row--)
        pen_print(&axis, INK_DIM, "%s│\n", row == rows - 1 ? "1" : row ? " " : "0");
    pen_column(pen, AXIS_COLUMN);
    paint_curve(pen, &(Curve){values, last + 1, .marked = marked, .most = UTILITY_ONE, .rows = rows,
                              .columns = last + 1, .style = style_shade(INK_SKY, 2)});
    pen_column(pen, AXIS_COLUMN + marked);
    pen_print(pen, INK_GOLD, "▲\n");
    pen_print(pen, INK_DIM, "  %d", least);
    pen_column(pen, table_width(pen) / 2 - 5);
    pen_print(pen, INK_GOLD, "%s %d", choice->input_names[consideration->input], input);
    end_with_score(pen, INK_DIM, most);
}
