#include "engine/paint_utility.h"

#include "engine/paint.h"

enum { BAR_COLUMN = 15, BAR_WIDTH = 8, PERCENT = UTILITY_ONE / 100 };

void paint_utility_scores(Pen *pen, const UtilityOption *options, const int32_t *scores, int count,
                          int chosen) {
    for (int index = 0; index < count; index++) {
        Style style = index == chosen ? STYLE_BOLD : INK_DIM;
        pen_print(pen, style, "%s%s", index == chosen ? "►" : " ", options[index].name);
        pen_column(pen, BAR_COLUMN);
        paint_bar(pen, scores[index], UTILITY_ONE, BAR_WIDTH, index == chosen ? INK_GOLD : INK_DIM);
        pen_print(pen, style, "%4d\n", scores[index] / PERCENT);
    }
}

void paint_utility_considerations(Pen *pen, const UtilityOption *option,
                                  const char *const *input_names, const int32_t *inputs) {
    static const char *const curves[] = {[CURVE_LINEAR] = "linear",
                                         [CURVE_INVERSE] = "inverse",
                                         [CURVE_POWER] = "power",
                                         [CURVE_GATE] = "gate",
                                         [CURVE_SIGMOID] = "sigmoid"};
    for (int index = 0; index < utility_consideration_count(option); index++) {
        const Consideration *each = &option->considerations[index];
        pen_print(pen, INK_PLAIN, " %-10s%4d ", input_names[each->input], inputs[each->input]);
        pen_print(pen, INK_DIM, "%-7s", curves[each->curve]);
        pen_print(pen, INK_PLAIN, "%4d\n", utility_consider(each, inputs) / PERCENT);
    }
}
