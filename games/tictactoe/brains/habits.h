// The ladder from `easy` to `expert`. Each goes down one list of habits, as a person does, and errs
// as a person does: it has not picked up a habit, or its attention slips, most often on a diagonal.
#ifndef TICTACTOE_BRAINS_HABITS_H
#define TICTACTOE_BRAINS_HABITS_H

#include "tictactoe/level/format.h"
#include "tictactoe/rules/forced_win.h"

// The most urgent first.
typedef enum {
    HABIT_WIN,
    HABIT_BLOCK,
    HABIT_FORK,
    HABIT_ATTACK,  // a run of forcing moves that wins
    HABIT_GUARD,   // take a tile where the opponent would fork
    HABIT_CAUTION, // reject a move that allows such a run
    HABIT_INSTINCT,
    HABIT_COUNT,
} Habit;

typedef enum {
    LOOK_SKIPPED, // the move was settled, or its mind was already elsewhere
    LOOK_UNLEARNT,
    LOOK_EMPTY,
    LOOK_MISSED,
    LOOK_SEEN,
} Look;

// How one move was chosen.
typedef struct {
    Look looks[HABIT_COUNT];
    Choices tiles[HABIT_COUNT]; // that each habit saw or missed; those of caution are bad moves
    Habit decider;
    Move first_thought; // that caution talked it out of
    int attack_moves;   // in which its attack wins
    int rank;           // of the move among those of instinct, from 0
} Checklist;

// Whether the player is on this ladder.
bool habits_guide(Player player);
Move habits_choose(Player player, Position *position, Random *dice, Budget *budget,
                   Checklist *list);

#endif
