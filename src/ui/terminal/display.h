// Paints a canvas on the terminal, in the colours and glyphs that it has.
#ifndef UI_TERMINAL_DISPLAY_H
#define UI_TERMINAL_DISPLAY_H

#include "core/arena.h"
#include "engine/picture/canvas.h"

typedef struct Display Display;

// ncurses must have been started. MEDIUM_UNICODE becomes MEDIUM_PAINTED if there are the colours.
Display *display_open(Medium medium, Arena *arena);
void display_close(Display *display);
// The one in which canvases must be drawn.
Medium display_medium(const Display *display);
void display_show(Display *display, const Canvas *canvas);

#endif
