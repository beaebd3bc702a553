#include "engine/picture/style.h"

#include "core/numbers.h"

enum { FIRST_XTERM = RGB(0, 0, 0), FIRST_GREY = GREY(0) };

// clang-format off
static const Colour shades[INK_COUNT][SHADE_COUNT] = {
    [INK_PLAIN]  = {236, 239, 243, 248, 254, 231},
    [INK_DIM]    = {235, 237, 240, 243, 247, 250},
    [INK_FAINT]  = {235, 236, 238, 240, 242, 244},
    [INK_STONE]  = {236, 238, 240,  60, 103, 146},
    [INK_EARTH]  = { 58,  94,  95, 137, 180, 223},
    [INK_BLUE]   = { 17,  18,  25,  32,  75, 153},
    [INK_SKY]    = { 23,  24,  30,  38,  81, 159},
    [INK_GREEN]  = { 22,  28,  64,  71, 113, 157},
    [INK_GOLD]   = { 58,  94, 136, 172, 214, 222},
    [INK_ORANGE] = { 52,  94, 130, 166, 208, 216},
    [INK_RED]    = { 52,  88, 124, 161, 204, 217},
    [INK_PURPLE] = { 53,  54,  61,  98, 141, 183},
    [INK_PINK]   = { 53,  89, 132, 169, 212, 225},
    [INK_NEXT]   = { 58, 100, 142, 184, 226, 229},
};
// clang-format on

Colour style_shade(Style style, int shade) {
    return shades[colour_named(style_ink(style))][clamp_int(shade, 0, SHADE_COUNT - 1)];
}

Colour colour_painted(Colour colour) {
    return colour < INK_COUNT ? shades[colour][SHADE_OF_INK] : colour;
}

int colour_rgb(Colour colour) {
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    int index = colour_painted(colour), cube = index - FIRST_XTERM;
    if (index >= FIRST_GREY)
        return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

static int difference(Colour a, Colour b) {
    int sum = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        int gap = (colour_rgb(a) >> shift & 255) - (colour_rgb(b) >> shift & 255);
        sum += gap * gap;
    }
    return sum;
}

Colour colour_named(Colour colour) {
    if (colour < INK_COUNT)
        return colour;
    int nearest = INK_PLAIN, least = INT32_MAX;
    for (int shade = SHADE_COUNT - 1; shade >= 0; shade--) {
        for (int ink = 0; ink < INK_COUNT; ink++) {
            int gap = difference(colour, shades[ink][shade]);
            if (ink != INK_NEXT && gap < least) {
                nearest = ink;
                least = gap;
            }
        }
    }
    return (Colour)nearest;
}
