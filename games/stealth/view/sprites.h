// Everyone and everything in the house, for large tiles.
#ifndef STEALTH_VIEW_SPRITES_H
#define STEALTH_VIEW_SPRITES_H

#include "engine/picture/sprite.h"

enum {
    SPRITE_THIEF,
    SPRITE_HIDDEN_THIEF,
    SPRITE_WATCHMAN,
    SPRITE_ARCHER,
    SPRITE_DOG,
    SPRITE_SENTRY,
    SPRITE_CAPTAIN,
    SPRITE_RAT,
    SPRITE_BODY,
    SPRITE_LOOT,
    SPRITE_EXIT,
    SPRITE_DOOR,
    SPRITE_HIDEOUT,
    SPRITE_LOW_COVER,
    SPRITE_LAMP,
    SPRITE_BELL,
    SPRITE_RACK,
    SPRITE_CROSS,
    SPRITE_COUNT,
};

extern const Sprite stealth_sprites[SPRITE_COUNT];

#endif
