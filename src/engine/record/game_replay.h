// Plays a game file's history into a match.
#ifndef ENGINE_RECORD_GAME_REPLAY_H
#define ENGINE_RECORD_GAME_REPLAY_H

#include "engine/record/game_file.h"

// The match is fresh, on the file's level and seed. With a timeline, that gets the whole history,
// and the world is left at the moment to open at; without, at the end. The minds get their dice
// back. False if a command is refused or a check fails, and then `problems` says where.
bool game_replay(const GameFile *file, Match *match, Problems *problems);
// Optional, straight after that, for an autopilot that had the controls and is to keep them. A file
// holds no plans, so it thinks its last stint over again, which takes as long as it did at first.
void game_replay_plans(const GameFile *file, Match *match);

#endif
