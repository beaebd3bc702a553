// What a game file's header says must be possible, given its level and its history.
#ifndef ENGINE_RECORD_CLAIMS_H
#define ENGINE_RECORD_CLAIMS_H

#include "engine/record/game_file.h"

// Where each was made. One that was not is on line 0.
typedef struct {
    Place moment, run, forfeit, minds[MOST_SEATS];
} Claims;

void claims_check(const Claims *claims, const GameFile *file, Problems *problems);

#endif
