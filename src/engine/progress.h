// Best scores, medals and levels won, kept in one text file: `gridwit scores 2`, then the records.
#ifndef ENGINE_PROGRESS_H
#define ENGINE_PROGRESS_H

#include <limits.h>
#include <stdio.h>

#include "engine/progress_record.h"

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
// The best with the game, level, help and scoring of `which`, or NULL. What these return lasts
// until the next game is recorded; its texts last until the end.
const Record *progress_best(const Progress *progress, Record which);
// The first record that is not before `which` in the file's order, or NULL.
const Record *progress_seek(const Progress *progress, Record which);
// Notes a finished game. If it adds anything, merges with what the file holds now and saves.
// Returns whether its score is the first, or beats the best.
bool progress_record(Progress *progress, Record record);

// Adds records without saving. Returns whether they added anything.
bool progress_merge(Progress *progress, const Record *records, int count);
// Merges in the records of a file's text, which is cut up. On a fault, notes it and returns false.
bool progress_parse(Progress *progress, char *text);
void progress_print(FILE *out, const void *progress);

#endif
