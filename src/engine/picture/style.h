// How a character is coloured: an ink, perhaps a paper behind it, and attributes.
//     INK_GOLD | STYLE_BOLD        INK_SKY | ON(RGB(0, 1, 1))
#ifndef ENGINE_PICTURE_STYLE_H
#define ENGINE_PICTURE_STYLE_H

#include <stdint.h>

typedef int32_t Style;

// Below 16 a named ink, which every terminal has a version of; from there one of xterm's 256.
typedef uint8_t Colour;
#define RGB(red, green, blue) (16 + 36 * (red) + 6 * (green) + (blue)) // each from 0 to 5
#define GREY(level) (232 + (level))                                    // from 0 to 23

// Papers are seen only where the program paints its own background, so none may be the only sign
// of something. A chip that every terminal shows is an ink with STYLE_REVERSE.
#define ON(colour) ((colour) << 8)

enum {
    INK_PLAIN,
    INK_DIM,   // secondary text
    INK_FAINT, // rules, and whatever is not the point
    INK_STONE, // walls
    INK_EARTH,
    INK_BLUE,
    INK_SKY,
    INK_GREEN, // yellowish, and the red bluish, so that colour-blind eyes tell them apart
    INK_GOLD,
    INK_ORANGE,
    INK_RED,
    INK_PURPLE,
    INK_PINK,
    INK_NEXT, // the next action's, and nothing else's
    INK_COUNT,

    INK_MASK = 255,
    PAPER_MASK = ON(255),
    STYLE_BOLD = 1 << 16,
    STYLE_REVERSE = 1 << 17,
    STYLE_UNDERLINE = 1 << 18,
    STYLE_NEXT = INK_NEXT | STYLE_BOLD | STYLE_REVERSE,

    PAPER_SCREEN = GREY(0),
    PAPER_FLOOR = GREY(2),
    PAPER_BAR = GREY(4),
    PAPER_WALL = GREY(7),
};

// Each named ink has shades, from a soft tint (0) through the ink itself to a highlight.
enum { SHADE_OF_INK = 4, SHADE_COUNT = 6 };

static inline Colour style_ink(Style style) {
    return (Colour)(style & INK_MASK);
}

// Zero if it has none.
static inline Colour style_paper(Style style) {
    return (Colour)((style & PAPER_MASK) >> 8);
}

// One of xterm's colours for a shade of the style's ink.
Colour style_shade(Style style, int shade);
// The xterm colour that an ink or a paper is painted in.
Colour colour_painted(Colour colour);
// The named ink that is nearest.
Colour colour_named(Colour colour);
// 0xRRGGBB.
int colour_rgb(Colour colour);

#endif
