// How a style comes out on a terminal.
#ifndef UI_THEME_H
#define UI_THEME_H

#include <stdbool.h>

#include "engine/medium.h"
#include "engine/style.h"

enum { THEME_DEFAULT_COLOUR = -1 };

typedef struct {
    short ink, paper;
    bool bold, dim, reverse, underline;
} Shade;

// `colours` is how many the terminal has; 0 for monochrome.
Shade theme_shade(Style style, Medium medium, int colours);

#endif
