// Which tiles each of two players reaches first: a Voronoi diagram by steps.
//
//     repeat until nothing is claimed:
//         each player reaches every unclaimed tile beside one that it has reached
//         a tile that both reach in the same round is tied
//
// The sets are bits, so a round moves 64 tiles with a few shifts. A board is at most 63 wide.
#ifndef AI_TERRITORY_H
#define AI_TERRITORY_H

#include "core/tile_set.h"

typedef struct {
    int width, words;
    TileSet has_west, has_east; // the tiles with a neighbour on that side
    TileSet unclaimed;          // more may be added between rounds, as tiles come free
    TileSet reached[2];         // without the starts; a tied tile is in both
    TileSet flood[2];           // the same with the starts
    int rounds;
} Territory;

void territory_init(Territory *territory, Size size);
void territory_begin(Territory *territory, const TileSet *open, Tile first, Tile second);
// One round. False if it claimed nothing.
bool territory_spread(Territory *territory);

// The tiles that a player reaches strictly first. Returns how many.
int territory_owned(const Territory *territory, int player, TileSet *owned);
// The tied tiles, and those beside the other's. False if there are none: the players are apart.
bool territory_frontier(const Territory *territory, TileSet *frontier);
// The pairs of a tile in `set` and a neighbour in `open`: the more, the roomier.
int territory_links(const Territory *territory, const TileSet *set, const TileSet *open);

#endif
