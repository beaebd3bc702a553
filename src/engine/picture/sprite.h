// Small pictures for large tiles. A pixel is half a cell, which makes it about square.
//
// A picture is rows of letters, facing east. The frames of a stride stand side by side:
//
//     static const Sprite bird = {{".w.. ....\n"
//                                  "www* www*\n"
//                                  ".... .w..\n"
//                                  ".... ....\n"}};
//
// '.' is clear. '*' is the ink of the style that it is drawn in, '+' a lighter shade of that ink
// and '-' a darker. Letters are colours, and their capitals are darker: w white, a ash, k black,
// r red, o orange, y amber, l lime, g green, c cyan, b blue, v violet, p pink, s skin, e earth,
// t terracotta.
#ifndef ENGINE_PICTURE_SPRITE_H
#define ENGINE_PICTURE_SPRITE_H

#include <stdbool.h>

#include "core/point.h"
#include "engine/picture/style.h"

enum { SPRITE_SIZES = 4 };

typedef enum {
    SPRITE_STANDS,  // seen from the side: on the tile's floor, and mirrored to face west
    SPRITE_TURNS,   // seen from above, and square: in the middle, and turned to face any way
    SPRITE_REPEATS, // a texture that runs on from tile to tile, at every scale
} SpriteManner;

typedef struct {
    // A tile gets the one that fills it best, enlarged if it fits twice over.
    const char *pictures[SPRITE_SIZES];
    SpriteManner manner;
} Sprite;

// One of a sprite's pictures, ready to be read.
typedef struct {
    const char *rows;
    int row_bytes, frames, zoom;
    Size size; // of a frame, before it is enlarged
    SpriteManner manner;
} Artwork;

// False if none fits in so many pixels.
bool sprite_choose(const Sprite *sprite, Size room, Artwork *artwork);
// Zero where it is clear. `at` counts enlarged pixels from the picture's corner.
Colour artwork_pixel(const Artwork *artwork, Point at, Direction facing, int frame, Style style);

#endif
