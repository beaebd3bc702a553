#include "ui/chrome.h"

#include <ctype.h>

const char *const layer_names[LAYER_COUNT] = {"paths", "field", "view", "thoughts"};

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

Pen chrome_trial_pen(Canvas *canvas, Size room) {
    return pen_in(canvas, (Rect){0, canvas->size.height, room.width, room.height});
}

void chrome_rule(Canvas *canvas, Rect frame, int row) {
    canvas_fill(canvas, (Rect){frame.x, row_of(frame, row), frame.width, 1}, L'─', INK_FAINT);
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

void chrome_layer_switches(Pen *pen, Layers layers) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const char *name = layer_names[layer];
        bool on = layers & LAYER_BIT(layer);
        pen_print(pen, INK_PLAIN, " ");
        pen->key = (unsigned char)name[0];
        pen_print(pen, on ? INK_GREEN | STYLE_BOLD : INK_DIM, "%s[%c]%s", on ? "●" : "·", name[0],
                  name + 1);
        pen->key = 0;
    }
    pen_print(pen, INK_PLAIN, " ");
}
