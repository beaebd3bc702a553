// Arguments that save searching. All but the first need an endgame, and find nothing before it.
#ifndef TICTACTOE_BRAINS_SEARCH_ENDGAME_H
#define TICTACTOE_BRAINS_SEARCH_ENDGAME_H

#include "tictactoe/rules/position.h"

// Two proofs that a player can be kept from completing a lane in their next `moves` moves.
//
// Erdős and Selfridge: weigh each live lane by half for every mark that it needs. If the total is
// under one with the defender to move, blocking the heaviest tile each time keeps it there, and a
// complete lane would weigh one.
bool endgame_lanes_are_too_weak(const Position *position, Mark attacker, int moves);
// Pairing: if the empty tiles can be paired so that every live lane holds a pair, the defender
// answers each mark on its partner.
bool endgame_can_pair(const Position *position, Mark attacker, int moves);

// The bits of tiles that need no trying, because another tile lies in every live lane that they do.
uint64_t endgame_dominated_tiles(const Position *position);

#endif
