// A game file that the command line names, replayed against its checks.
#ifndef CLI_VERIFIED_GAME_H
#define CLI_VERIFIED_GAME_H

#include "engine/record/game_file.h"

// A file that holds, and where its replay ends. It must not be moved.
typedef struct {
    GameFile file;
    Match match;
} VerifiedGame;

// Whether the source's text, or else its file, is a game and not a level.
bool verified_game_is_in(const LevelSource *source);
// Its form alone, for a caller that will replay it anyway.
bool verified_game_read(GameFile *file, const LevelSource *source, Problems *problems);
// On failure there is nothing to close.
bool verified_game_open(VerifiedGame *game, const LevelSource *source, Problems *problems);
void verified_game_close(VerifiedGame *game);
void verified_game_print(const VerifiedGame *game, const char *path);
void verified_game_write_json(const VerifiedGame *game, Json *json);

#endif
