// The option --record.
#ifndef CLI_RECORDING_H
#define CLI_RECORDING_H

#include <limits.h>

#include "engine/record/game_file.h"

// These two are false after a message.
bool recording_prepare_file(const char *path);
bool recording_prepare_folder(const char *folder);

// What became of one game of many.
typedef struct {
    int error; // 0 or an errno
    bool is_cut_short, has_backup;
} Recorded;

// FOLDER/GAME-LEVEL-BRAIN-SEED.game, with `number` before the dot unless it is 0.
void recording_name(char path[PATH_MAX], const char *folder, const Match *match, int64_t number);
Recorded recording_save(const Match *match, const LevelSource *origin, const char *path);
// Tells of any trouble. False if a file could not be written.
bool recording_report(Recorded recorded, const char *folder);

#endif
