// How the player stands on one level, from all the records that the score file has of it.
#ifndef UI_STANDING_H
#define UI_STANDING_H

#include "engine/medals.h"
#include "engine/progress.h"

// The records last until the next game is recorded. Each may be NULL.
typedef struct {
    bool is_won; // unassisted, under any scoring
    Medals medals;
    const Record *best, *assisted; // under the scoring of today
    const Record *outdated;        // under an older one; unassisted if there is such
} Standing;

// For the level of `which`, whose scoring is today's.
Standing standing_of(const Progress *progress, const Game *game, Record which);
// Whether there is any record of the level, so that its scoring is worth finding out.
bool standing_exists(const Progress *progress, Record which);
// Of a shipped level: unassisted, as it stands or with choices that are no easier.
bool standing_is_won(const Progress *progress, const Game *game, const char *level);

#endif
