// One cell of a board while it is being drawn: two pixels, and a character over them.
#ifndef ENGINE_PICTURE_PATCH_H
#define ENGINE_PICTURE_PATCH_H

#include "engine/picture/canvas.h"

typedef struct {
    const Glyph *glyph; // NULL if nothing has been painted
    Colour colour;
} Pixel;

typedef struct Patch {
    Pixel halves[2];    // upper, then lower
    const Glyph *glyph; // whose character this is, or NULL
    wchar_t character;
    Style style;
    uint8_t strokes; // a bit for each Direction that a line leaves in
} Patch;

// Each of these does nothing if something deeper is there already.
void patch_paint(Patch *patch, int half, const Glyph *glyph, Colour colour);
void patch_write(Patch *patch, wchar_t character, const Glyph *glyph, Style style);
void patch_stroke(Patch *patch, Direction side, const Glyph *glyph, Style style);

// The uppermost glyph, or NULL.
const Glyph *patch_glyph(const Patch *patch);
// `ground` is the colour of the halves that were not painted.
Cell patch_flatten(const Patch *patch, Medium medium, const Colour ground[2]);

#endif
