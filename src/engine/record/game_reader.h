// Reads a game file and checks its form. Nothing is played, and no program is ever started.
#ifndef ENGINE_RECORD_GAME_READER_H
#define ENGINE_RECORD_GAME_READER_H

#include "engine/record/game_file.h"

enum { GAME_FILE_LIMIT = 64 << 20 };

// Whether it is a game file of any version, sound or not, rather than a level.
bool game_file_is_at(const char *path);
// Whether its first line names a later format than this program reads.
bool game_file_is_newer(const char *path);
// These fill `problems` afresh. On failure there is nothing to free.
bool game_read(GameFile *file, const char *path, Problems *problems);
bool game_parse(GameFile *file, const char *text, Problems *problems);

#endif
