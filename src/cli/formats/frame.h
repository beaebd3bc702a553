// One picture of a still or a recording, as the formats take it.
#ifndef CLI_FORMATS_FRAME_H
#define CLI_FORMATS_FRAME_H

#include "core/clock.h"
#include "engine/picture/canvas.h"
#include "ui/terminal/theme.h"

typedef struct {
    const Canvas *canvas;
    const Canvas *before; // the frame that it replaces; NULL for the first
    int colours;          // 256, or 0 for attributes alone
    Microseconds time;
} Frame;

static inline bool frame_changes(const Frame *frame, Point at) {
    if (!frame->before)
        return true;
    const Cell *now = canvas_cell(frame->canvas, at), *old = canvas_cell(frame->before, at);
    return now->character != old->character || now->accent != old->accent ||
           now->style != old->style;
}

static inline Shade frame_shade(const Frame *frame, Style style) {
    return theme_shade(style, frame->canvas->medium, frame->colours);
}

#endif
