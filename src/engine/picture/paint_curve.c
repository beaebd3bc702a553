#include "engine/picture/paint_curve.h"

enum { EIGHTHS = 8 };

// The value that a column shows: the marked one if that is among its own, or else its last.
static int index_at(const Curve *curve, int column) {
    int first = (int)((int64_t)column * curve->count / curve->columns);
    int last = max_int(first, (int)((int64_t)(column + 1) * curve->count / curve->columns) - 1);
    if (first >= curve->shown)
        return -1;
    return curve->marked >= first && curve->marked <= last ? curve->marked
                                                           : min_int(last, curve->shown - 1);
}

// To what the whole curve would show, so that the scale holds still as it is drawn.
static void fit_to_values(Curve *curve) {
    Curve whole = *curve;
    whole.shown = whole.count;
    whole.marked = -1;
    curve->least = INT64_MAX;
    curve->most = INT64_MIN;
    for (int column = 0; column < whole.columns && whole.count > 0; column++) {
        int64_t value = whole.values[index_at(&whole, column)];
        curve->least = value < curve->least ? value : curve->least;
        curve->most = value > curve->most && value != CURVE_NO_VALUE ? value : curve->most;
    }
}

// In eighths of a row: at least one, unless there is no value.
static int height_of(const Curve *curve, int index) {
    if (index < 0 || curve->values[index] == CURVE_NO_VALUE)
        return 0;
    int64_t value = curve->values[index];
    int top = curve->rows * EIGHTHS;
    if (value <= curve->least || value >= curve->most)
        return value <= curve->least ? 1 : top;
    return 1 + (int)((value - curve->least) * (top - 1) / (curve->most - curve->least));
}

// Painted, the area under the curve is filled. Otherwise that would shout, so it is a row of dots.
static void paint_cell(Pen *pen, const Curve *curve, int index, int row) {
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int eighths = height_of(curve, index) - row * EIGHTHS;
    bool is_marked = index >= 0 && index == curve->marked;
    Style style = is_marked ? INK_PLAIN | STYLE_BOLD : curve->style;
    if (eighths <= 0)
        pen_print(pen, INK_FAINT, "%s", row == 0 ? "·" : " ");
    else if (canvas_is_painted(pen->canvas))
        pen_print(pen, style, "%s", blocks[min_int(eighths, EIGHTHS)]);
    else if (eighths <= EIGHTHS)
        pen_print(pen, style, "%s", is_marked ? "■" : "•");
    else
        pen_print(pen, style, "%s", is_marked ? "│" : " ");
}

void paint_curve(Pen *pen, const Curve *curve) {
    Curve plot = *curve;
    int left = pen->at.x, room = pen_columns_left(pen);
    plot.columns = plot.columns ? min_int(plot.columns, room) : room;
    plot.rows = min_int(plot.rows, pen_lines_left(pen));
    plot.shown = plot.shown ? min_int(plot.shown, plot.count) : plot.count;
    if (plot.least == plot.most)
        fit_to_values(&plot);
    for (int row = plot.rows - 1; row >= 0; row--) {
        pen_column(pen, left);
        for (int column = 0; column < plot.columns; column++)
            paint_cell(pen, &plot, index_at(&plot, column), row);
        pen_print(pen, INK_PLAIN, "\n");
    }
}
