// Writes a game file from a forked copy of the process, so that no key waits for the disk.
#ifndef UI_PLAY_SAVING_BACKGROUND_WRITE_H
#define UI_PLAY_SAVING_BACKGROUND_WRITE_H

#include <sys/types.h>

#include "engine/record/game_file.h"

// Idle when zeroed.
typedef struct {
    pid_t writer;
    int error; // an errno, of the last write that has ended
} BackgroundWrite;

// Of the game as it is now. Waits first for the write before, so that the later one wins.
void background_write_start(BackgroundWrite *write, const Match *match, const GameNotes *notes,
                            const char *path);
bool background_write_is_busy(BackgroundWrite *write);
// Returns its error.
int background_write_finish(BackgroundWrite *write);

#endif
