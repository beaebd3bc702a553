// Every maze that the architect's last search scored, for the x-ray. That search may be many waves
// old, so it cannot be run again on the same towers and dice.
#ifndef DEFENSE_BRAINS_ARCHITECT_JOURNAL_H
#define DEFENSE_BRAINS_ARCHITECT_JOURNAL_H

#include "ai/annealing.h"
#include "core/grid.h"

typedef enum {
    ATTEMPT_OLD_PLAN,
    ATTEMPT_TOWERS_ALONE,
    ATTEMPT_ROUND_GOALS,
    ATTEMPT_ROUND_SPAWNS,
    ATTEMPT_ROUND_TILE,
    ATTEMPT_BEST_SKETCH, // from which annealing starts
    ATTEMPT_VARIATION,
} AttemptKind;

typedef struct {
    AttemptKind kind;
    AnnealingTrial trial;   // for a whole maze, only its price and whether it is the best so far
    Tile centre;            // of ATTEMPT_ROUND_TILE
    Tile raised, razed;     // by a variation; either may be NO_TILE
    const uint8_t *weights; // of any other: its whole grid
} Attempt;

typedef struct {
    Attempt *attempts;
    int count;
    uint8_t *mazes;
    int maze_count;
    int search; // which of the plan's it holds, from 1; 0 while unfinished
} MazeJournal;

MazeJournal *defense_new_journal(Size size, int whole_mazes, int variations, Arena *arena);
void defense_note_attempt(MazeJournal *journal, Attempt attempt, const Grid *maze);
// Makes the grid what it was after an attempt, in which a variation may have been undone.
void defense_recall_maze(const MazeJournal *journal, int index, const Grid *terrain, Grid *maze);

#endif
