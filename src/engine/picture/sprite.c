#include "engine/picture/sprite.h"

#include <string.h>

// clang-format off
static const Colour palette[128] = {
    ['w'] = 231, ['W'] = 250, ['a'] = 245, ['A'] = 240, ['k'] = 236, ['K'] = 16,
    ['r'] = 203, ['R'] = 124, ['o'] = 208, ['O'] = 166, ['y'] = 214, ['Y'] = 172,
    ['l'] = 118, ['L'] = 70,  ['g'] = 71,  ['G'] = 28,  ['c'] = 87,  ['C'] = 37,
    ['b'] = 69,  ['B'] = 25,  ['v'] = 141, ['V'] = 61,  ['p'] = 212, ['P'] = 132,
    ['s'] = 223, ['S'] = 180, ['e'] = 137, ['E'] = 94,  ['t'] = 131, ['T'] = 95,
};
// clang-format on

static Artwork measure(const char *rows, SpriteManner manner) {
    Artwork artwork = {rows, (int)strcspn(rows, "\n") + 1, .zoom = 1, .manner = manner};
    artwork.size = (Size){(int)strcspn(rows, " \n"), (int)strlen(rows) / artwork.row_bytes};
    artwork.frames = artwork.row_bytes / (artwork.size.width + 1);
    return artwork;
}

bool sprite_choose(const Sprite *sprite, Size room, Artwork *artwork) {
    if (sprite->manner == SPRITE_REPEATS) {
        *artwork = measure(sprite->pictures[0], sprite->manner);
        return true;
    }
    int best = 0;
    for (int index = 0; index < SPRITE_SIZES && sprite->pictures[index]; index++) {
        Artwork other = measure(sprite->pictures[index], sprite->manner);
        other.zoom = min_int(room.width / other.size.width, room.height / other.size.height);
        int filled = other.zoom * other.zoom * size_area(other.size);
        if (filled > best || (filled > 0 && filled == best && other.zoom < artwork->zoom)) {
            best = filled;
            *artwork = other;
        }
    }
    return best > 0;
}

// Where a pixel of the picture as shown lies in the picture as written.
static Point unturn(const Artwork *artwork, Point at, Direction facing) {
    Size size = artwork->size;
    if (facing == WEST || facing == NORTH_WEST || facing == SOUTH_WEST)
        return (Point){size.width - 1 - at.x, at.y};
    if (artwork->manner == SPRITE_TURNS && facing == SOUTH)
        return (Point){at.y, at.x};
    if (artwork->manner == SPRITE_TURNS && facing == NORTH)
        return (Point){size.width - 1 - at.y, at.x};
    return at;
}

Colour artwork_pixel(const Artwork *artwork, Point at, Direction facing, int frame, Style style) {
    Size size = artwork->size;
    at = (Point){at.x / artwork->zoom % size.width, at.y / artwork->zoom % size.height};
    at = unturn(artwork, at, facing);
    int column = frame % artwork->frames * (size.width + 1) + at.x;
    char letter = artwork->rows[at.y * artwork->row_bytes + column];
    switch (letter) {
    case '*': return colour_painted(style_ink(style));
    case '+': return style_shade(style, SHADE_OF_INK + 1);
    case '-': return style_shade(style, SHADE_OF_INK - 2);
    default: return palette[letter & 127];
    }
}
