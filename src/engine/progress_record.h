// The best of all games on one level, and its line in the score file:
//
//     GAME alone|assisted won|played SCORE LEVEL | scoring N [effort N] [medals NAME,NAME] [won-in
//     1]
#ifndef ENGINE_PROGRESS_RECORD_H
#define ENGINE_PROGRESS_RECORD_H

#include <stdio.h>

#include "core/text.h"

// The game, the level, the help and the scoring tell records apart. So an assisted game never
// replaces an unassisted one, and scores are compared only if they count the same things.
typedef struct {
    const char *game, *level;
    bool assisted, won;
    int64_t score;
    int scoring;     // the game's `scoring_edition`; 0 stands for 1
    bool has_effort; // of the game that made the score
    int64_t effort;
    const char *medals;   // names with commas between, from all games; may be NULL
    bool won_in_format_1; // with settings, of which that format's releases were less strict
} Record;

int record_scoring(const Record *record); // from 1
// The order of the score file, for qsort. The scorings of one level are together, oldest first.
int record_compare(const void *left, const void *right);
// By score, then by less effort.
bool record_beats(const Record *record, const Record *other);
bool record_has_medal(const Record *record, const char *name);
// Adds another game on the same level to its best. Returns whether that changed anything.
bool record_absorb(Record *best, const Record *other, Arena *arena);

// Cuts up a line of a file in that format, and points into it.
bool record_parse(Record *record, char *line, int format);
void record_print(FILE *out, const Record *record);

#endif
