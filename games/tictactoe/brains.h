// The five brains, and what each remembers of its last choice.
#ifndef TICTACTOE_BRAINS_H
#define TICTACTOE_BRAINS_H

#include "tictactoe/analysis.h"
#include "tictactoe/rules.h"

enum {
    MASTER_NODES = 300000,
    PLAIN_NODES = 600000, // enough for the whole tree of 3x3
};

typedef struct {
    Player player;
    Marks marks;        // the position that it last thought about
    Move choice;        // NO_MOVE until it has made up its mind
    Analysis *analysis; // NULL before the first search, and always for `random`
    // What each method spends on this position, or 0 where that would take too long to find out.
    // They are counted only while somebody is watching.
    int64_t nodes_by[METHOD_COUNT];
    Analysis *yardstick;
} Thought;

// In the order of Player.
extern const Brain tictactoe_brains[];

void *tictactoe_open_mind(Mind *mind, const World *world);
Seating tictactoe_seating(const World *world);

#endif
