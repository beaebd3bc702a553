// Best scores and levels won, kept in one text file:
//
//     gridwit scores 1
//     GAME alone|assisted won|played SCORE LEVEL
#ifndef ENGINE_PROGRESS_H
#define ENGINE_PROGRESS_H

#include <limits.h>
#include <stdio.h>

#include "core/text.h"

// The best of all games on one level. Assisted games have a record of their own, so they never
// replace an unassisted one.
typedef struct {
    const char *game, *level;
    bool assisted, won;
    int64_t score;
} Record;

typedef struct {
    char path[PATH_MAX];
    Record *records; // sorted
    int count;
    bool unsaved;
    char trouble[PATH_MAX + 200]; // why the file cannot be read or written; empty if all is well
    Arena arena;
} Progress;

// Reads the file under $XDG_STATE_HOME. Trouble is noted, and never stops play.
void progress_open(Progress *progress);
void progress_close(Progress *progress);
const Record *progress_find(const Progress *progress, const char *game, const char *level,
                            bool assisted);
// Notes a finished game and, if it is a best, merges with what the file holds now and saves.
void progress_record(Progress *progress, Record record);

// Merges in the records of a file's text, which is cut up. On a fault, notes it and returns false.
bool progress_parse(Progress *progress, char *text);
void progress_print(FILE *out, const void *progress);

#endif
