// A block of a level file: the lines from `KEY NAME` to `end`, shaped by their indentation.
#ifndef ENGINE_LEVEL_BLOCK_H
#define ENGINE_LEVEL_BLOCK_H

#include "engine/level/setting.h"

enum { BLOCK_MOST_LINES = 2000, BLOCK_MOST_DEPTH = 24, BLOCK_LINE_BYTES = 500 };

// Reads from after a block's first line, which is line `*line` and gave it `name`, to its `end`.
// The text is cut up in place.
Block block_read(Word name, char **rest, int *line, Arena *arena, Problems *problems);
// A text that holds one block, after any comments.
Block block_read_text(const char *text, Arena *arena);
// Whether a trimmed line closes a block.
bool block_is_end(const char *text);

// The lines indented directly under `parent`, in order; NULL after the last.
static inline const BlockLine *block_next(const BlockLine *parent, const BlockLine *line) {
    const BlockLine *next = line ? line + line->size : parent + 1;
    return next < parent + parent->size ? next : NULL;
}

#endif
