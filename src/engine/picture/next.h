// The one loud mark, and the line that says what the AI will do there and why:
//
//     next_mark(scene, tile, "?", NULL);
//     next_say(scene, &guard, "{1} searches {}, because it is the likeliest place not yet
//     checked.");
#ifndef ENGINE_PICTURE_NEXT_H
#define ENGINE_PICTURE_NEXT_H

#include "engine/scene.h"

// A game may paint the marked tile with this itself, which is then left as it is.
extern const Glyph next_glyph;

// Marks the tile where the action will be; a later call replaces it. `sign` is one character, or at
// most two. `word` (optional) is hung beside it. A tile that is off screen is marked at the edge.
void next_mark(Scene *scene, Point at, const char *sign, const char *word);
// Writes "Next" and the sentence, in which "{}" is the mark and "{1}" to "{9}" are the tags. It
// has two rows of 78 columns at most, and is best within one.
PRINTF_LIKE(3) void next_say(Scene *scene, const Tag *tags, const char *format, ...);
// The mark, for a row of the panel.
Tag next_tag(const Scene *scene);

// For the stage, when all else is on the board.
void next_draw(Scene *scene);

#endif
