#include "ui/chrome.h"

#include <ctype.h>

Rect chrome_centred(const Canvas *canvas, Size size) {
    int width = min_int(size.width, canvas->size.width);
    int height = min_int(size.height, canvas->size.height);
    return (Rect){(canvas->size.width - width) / 2, (canvas->size.height - height) / 2, width,
                  height};
}

static int row_of(Rect frame, int row) {
    return frame.y + (row < 0 ? frame.height + row : row);
}

Pen chrome_line(Canvas *canvas, Rect frame, int row) {
    return pen_in(canvas, (Rect){frame.x + 1, row_of(frame, row), frame.width - 2, 1});
}

Pen chrome_split(Pen *line, int columns) {
    Rect right = line->area;
    right.width = clamp_int(columns, 0, pen_columns_left(line));
    line->area.width -= right.width;
    right.x += line->area.width;
    return pen_in(line->canvas, right);
}

Pen chrome_bar(Canvas *canvas, Rect frame, int row) {
    canvas_fill(canvas, (Rect){frame.x, row_of(frame, row), frame.width, 1}, ' ', ON(PAPER_BAR));
    return chrome_line(canvas, frame, row);
}

void chrome_blank(Pen *pen) {
    canvas_fill(pen->canvas, pen->area, ' ', INK_PLAIN);
    pen->at = (Point){0, 0};
}

void chrome_title(Pen *pen, const char *title) {
    for (; *title; title++)
        pen_print(pen, INK_SKY | STYLE_BOLD, "%c", toupper((unsigned char)*title));
    pen->at.x += 2;
}

void chrome_name(Pen *pen, Style style, const char *name, int most_columns) {
    Pen narrow = *pen;
    narrow.area.width = min_int(pen->area.width, pen->at.x + most_columns);
    pen_print(&narrow, style, "%s", name);
    pen->at.x = min_int(narrow.at.x, narrow.area.width);
}

// Without papers, a dot says whether it is on.
void chrome_layer_switches(Pen *pen, Layers layers, bool in_full) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const char *name = layer_names[layer];
        bool on = layers & LAYER_BIT(layer), is_painted = canvas_is_painted(pen->canvas);
        Style style = !is_painted ? (on ? INK_GREEN : INK_DIM)
                      : on        ? RGB(2, 3, 4) | STYLE_REVERSE
                                  : INK_DIM | ON(GREY(6));
        pen->at.x += layer > 0;
        pen->key = (unsigned char)name[0];
        pen_print(pen, style, "%s", !is_painted ? (on ? "●" : "·") : in_full ? " " : "");
        if (in_full)
            pen_print(pen, style | STYLE_BOLD, is_painted ? "%c " : "[%c]", name[0]);
        else
            pen_print(pen, style | STYLE_BOLD | STYLE_UNDERLINE, "%c", name[0]);
        pen_print(pen, style, "%s%s", in_full && is_painted ? name : name + 1,
                  in_full && is_painted ? " " : "");
        pen->key = 0;
    }
}
