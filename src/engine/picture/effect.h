// Brief animations of happenings. They run on the game's ticks, so they stop when it does.
#ifndef ENGINE_PICTURE_EFFECT_H
#define ENGINE_PICTURE_EFFECT_H

#include "engine/happening.h"
#include "engine/picture/board.h"

typedef enum {
    EFFECT_FLASH, // the glyph stands on the tile
    EFFECT_BURST, // and sparks fly from it, as far as the happening's value or else one tile
    EFFECT_RING,  // a circle of the glyph spreads as far as the happening's value
    EFFECT_RISE,  // the glyph floats upwards; with a value, as that number and its sign
    EFFECT_SHOT,  // the glyph flies to the tile, from the happening's `from`
} EffectShape;

typedef struct {
    const Glyph *glyph;
    EffectShape shape;
    int ticks;
} Effect;

void effects_draw(Board *board, const Effect *effects, const Happenings *happenings);

#endif
