// Writes a match as a game file: all of its timeline, which it must have, to open at the present.
#ifndef ENGINE_RECORD_GAME_WRITER_H
#define ENGINE_RECORD_GAME_WRITER_H

#include "engine/record/game_file.h"

typedef struct {
    const Match *match;
    const GameNotes *notes;
} GameToWrite;

// None of these may be called while a brain is choosing, since the game's dice are then off the
// table.
void game_write(const Match *match, const GameNotes *notes, FILE *out);
void game_write_file(FILE *out, const void *game_to_write); // as a FileWriter
// Whole or not at all, in place of any file that is there. Returns 0 or an errno.
int game_save(const Match *match, const GameNotes *notes, const char *path);

#endif
