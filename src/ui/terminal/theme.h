// How a style comes out on a terminal.
#ifndef UI_TERMINAL_THEME_H
#define UI_TERMINAL_THEME_H

#include <stdbool.h>

#include "engine/picture/medium.h"
#include "engine/picture/style.h"

enum { THEME_DEFAULT_COLOUR = -1 };

typedef struct {
    short ink, paper;
    bool bold, dim, reverse, underline;
} Shade;

// `colours` is how many the terminal has; 0 for monochrome.
Shade theme_shade(Style style, Medium medium, int colours);

#endif
