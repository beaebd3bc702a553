// The pieces of frame that the screens share. A negative row counts up from the frame's bottom.
#ifndef UI_CHROME_H
#define UI_CHROME_H

#include "engine/picture/pen.h"
#include "engine/view.h"

// At most `size`, in the middle of the canvas.
Rect chrome_centred(const Canvas *canvas, Size size);
// One row, less a column's margin each side.
Pen chrome_line(Canvas *canvas, Rect frame, int row);
// Takes so many columns from the right of a line.
Pen chrome_split(Pen *line, int columns);
// A row with a paper of its own, as at the top and the bottom of a screen.
Pen chrome_bar(Canvas *canvas, Rect frame, int row);
void chrome_blank(Pen *pen);
// In capitals, with a gap after it.
void chrome_title(Pen *pen, const char *title);
// Text cut to a width, for names that come from users.
void chrome_name(Pen *pen, Style style, const char *name, int most_columns);
// With `in_full`, each names its key apart from its name.
void chrome_layer_switches(Pen *pen, Layers layers, bool in_full);

#endif
