// Plays a game file's history into a match.
#ifndef ENGINE_RECORD_GAME_REPLAY_H
#define ENGINE_RECORD_GAME_REPLAY_H

#include "engine/record/game_file.h"

// The match is fresh, on the file's level and seed. With a timeline, that gets the whole history,
// and the world is left at the moment to open at; without, at the end. The minds get their dice
// back. False if a command is refused or a check fails, and then `problems` says where.
bool game_replay(const GameFile *file, Match *match, Problems *problems);

#endif
