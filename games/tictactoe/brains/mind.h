// A brain's last thought, kept to be shown. No choice depends on an earlier one, so all is scratch.
#ifndef TICTACTOE_BRAINS_MIND_H
#define TICTACTOE_BRAINS_MIND_H

#include "ai/matchbox.h"
#include "engine/mind.h"
#include "tictactoe/brains/habits.h"
#include "tictactoe/brains/solver.h"
#include "tictactoe/rules/state.h"

enum {
    MASTER_NODES = 300000,
    FIVE_NODES = 160000,  // the master's at five in a row, where it seldom ends with a proof
    PLAIN_NODES = 600000, // enough for the whole tree of 3x3
};

typedef enum { MANNER_SEARCH, MANNER_DIE, MANNER_HABITS, MANNER_BEADS, MANNER_COUNT } Manner;

typedef struct {
    Player player;
    Manner manner;       // in which it chooses on this board
    Marks marks;         // the position that it last thought about
    Move choice;         // NO_MOVE until it has made up its mind
    int roll;            // of the die, or the bead that was drawn; from 0
    Matchbox box;        // as it was when it drew
    Checklist checklist; // of its habits
    Position *position;  // their working space
    Analysis *analysis;  // NULL before the first search
    // What each method spends on this position, or 0 where that would take too long to find out.
    // They are counted only while somebody is watching.
    int64_t nodes_by[METHOD_COUNT];
    Analysis *yardstick;
} TictactoeMind;

void *tictactoe_open_mind(Mind *mind, const World *world);
Command tictactoe_choose(Mind *mind, const World *world);

#endif
