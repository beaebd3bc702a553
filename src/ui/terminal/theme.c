#include "ui/terminal/theme.h"

enum { NONE = THEME_DEFAULT_COLOUR, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

// For the terminal's own background. These 256-colour shades are all of middle brightness, so they
// read on black and on white.
static const struct {
    short of_256, of_8;
    bool quiet;
} palette[INK_COUNT] = {
    [INK_PLAIN] = {NONE, NONE},     [INK_DIM] = {245, NONE},   [INK_FAINT] = {242, NONE, true},
    [INK_STONE] = {60, NONE, true}, [INK_EARTH] = {137, NONE}, [INK_BLUE] = {33, CYAN},
    [INK_SKY] = {38, CYAN},         [INK_GREEN] = {70, GREEN}, [INK_GOLD] = {172, NONE},
    [INK_ORANGE] = {202, RED},      [INK_RED] = {197, RED},    [INK_PURPLE] = {135, MAGENTA},
    [INK_PINK] = {169, MAGENTA},    [INK_NEXT] = {NONE, NONE},
};

static Shade painted(Style style, Shade shade) {
    Colour ink = colour_painted(style_ink(style)), paper = style_paper(style);
    shade.ink = (short)(shade.reverse ? RGB(0, 0, 0) : ink);
    shade.paper = (short)(shade.reverse ? ink : paper ? colour_painted(paper) : PAPER_SCREEN);
    shade.reverse = false;
    return shade;
}

// A chip is black on its colour, since reversing would make it white on a light terminal.
static Shade unpainted(Style style, Shade shade, int colours) {
    Colour ink = colour_named(style_ink(style));
    bool has_256 = colours >= 256;
    shade.dim = palette[ink].quiet && !has_256;
    if (colours < 8)
        return shade;
    shade.ink = (short)(has_256 ? palette[ink].of_256 : palette[ink].of_8);
    if (shade.reverse && ink == INK_NEXT)
        shade.ink = (short)(has_256 ? colour_painted(INK_NEXT) : YELLOW);
    if (shade.reverse && shade.ink != NONE)
        return (Shade){(short)(has_256 ? RGB(0, 0, 0) : BLACK), shade.ink, shade.bold && has_256,
                       .underline = shade.underline};
    return shade;
}

Shade theme_shade(Style style, Medium medium, int colours) {
    Shade shade = {NONE, NONE, .bold = style & STYLE_BOLD, .reverse = style & STYLE_REVERSE,
                   .underline = style & STYLE_UNDERLINE};
    return medium == MEDIUM_PAINTED ? painted(style, shade) : unpainted(style, shade, colours);
}
