// Paints a canvas on the terminal, in the colours and glyphs that it has.
#ifndef UI_DISPLAY_H
#define UI_DISPLAY_H

#include "core/arena.h"
#include "engine/canvas.h"

// The characters that a terminal can be trusted to show.
typedef enum { GLYPHS_UNICODE, GLYPHS_CONSOLE, GLYPHS_ASCII } Repertoire;

typedef struct Display Display;

// ncurses must have been started.
Display *display_open(Repertoire repertoire, Arena *arena);
void display_close(Display *display);
void display_show(Display *display, const Canvas *canvas);

#endif
