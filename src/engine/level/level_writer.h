// Writes an edited level as a rewrite of the text that it came from. Whatever was not changed stays
// byte for byte: comments, order, spelling, spacing, line ends and the letters of the tiles.
#ifndef ENGINE_LEVEL_LEVEL_WRITER_H
#define ENGINE_LEVEL_LEVEL_WRITER_H

#include "engine/level/level.h"

// Any of the name, hint, size, tiles and given settings may differ from the level's `text`. A text
// without a `type` line gets one if it `needs_type`.
void level_write(const Level *level, bool needs_type, FILE *out);
// The same as a string, with no type line added. NULL if memory runs out.
char *level_write_text(const Level *level, Arena *arena);

#endif
