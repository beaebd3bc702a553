// Threats and forks. A threat is a tile that would complete a lane; a fork is a move that makes
// two threats at once, so that only one can be blocked.
#ifndef TICTACTOE_RULES_TACTICS_H
#define TICTACTOE_RULES_TACTICS_H

#include "ai/moves.h"
#include "tictactoe/rules/position.h"

// Each of these lists up to `most` different tiles, and returns how many.
int tactics_threats(const Position *position, Mark player, Tile *tiles, int most);
int tactics_forks(const Position *position, Mark player, Tile *tiles, int most);

// How much a mark on an empty tile would stand in the opponent's way: most for blocking a threat,
// then for the lanes that need two marks, then three.
int tactics_obstruction(const Position *position, Tile tile);

// If the opponent has a fork, lists the moves that do not lose to it and returns true. Those spoil
// every fork or make a threat. Where there is no such move, one that tries is listed.
bool tactics_fork_defences(const Position *position, Choices *choices);
// Keeps the moves that make a threat or may prepare a fork.
void tactics_keep_forcing(const Position *position, Choices *choices);

#endif
