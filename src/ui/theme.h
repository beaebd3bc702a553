// How inks and glyphs come out on different terminals.
#ifndef UI_THEME_H
#define UI_THEME_H

#include "engine/canvas.h"

enum { THEME_DEFAULT_COLOUR = -1 };

typedef struct {
    short colour;
    bool dim;
} Shade;

// `colours` is how many the terminal has; 0 for monochrome.
Shade theme_shade(int ink, int colours);

// What the Linux console's built-in font can show for a cell.
wchar_t theme_console_character(const Cell *cell);

#endif
