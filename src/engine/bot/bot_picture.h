// A bot's thinking, in the same layers, Next line, panel and x-ray as a game's own brains.
#ifndef ENGINE_BOT_BOT_PICTURE_H
#define ENGINE_BOT_BOT_PICTURE_H

#include "engine/scene.h"

extern const Glyph bot_glyphs[];

// Has the game draw its world, and draws the scene's `bot` over it.
void bot_draw(Scene *scene);
// NULL, or why there is nothing to replay.
const char *bot_record_xray(const Scene *scene, Xray *xray);

#endif
