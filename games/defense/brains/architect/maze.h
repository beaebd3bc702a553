// A maze on the drawing board: walls that can be put up and taken down, and a score for them.
#ifndef DEFENSE_BRAINS_ARCHITECT_MAZE_H
#define DEFENSE_BRAINS_ARCHITECT_MAZE_H

#include "defense/brains/exposure.h"

enum { MAZE_SEALED = -1 };

typedef struct {
    const Layout *layout;
    Budget *budget;
    Grid grid;

    // Left by the last scoring: the tiles where a new wall would change a route, with repeats.
    TileList blockable;

    int64_t gun_score; // and what the score would be if the walls did not shoot

    // And for each tile, the count of scorings when a tower there last had a route in range.
    int32_t *in_range_at;
    int scorings;

    bool *trodden; // all false between scorings
    FlowField *field;
    Bfs flood;
    Walk walk;
    Exposure exposure;
} Maze;

void defense_open_maze(Maze *maze, const Layout *layout, Budget *budget, Arena *arena);
// The cheapest tower for sale.
TowerKind defense_wall_kind(const Layout *layout);
void defense_set_wall(Maze *maze, Tile tile, bool wall);
// Builds `maze->field` over the walls as they are. False if cancelled.
bool defense_maze_field(Maze *maze, int destination);
// The time that a wave spends under fire if every wall is a tower and the best sites have
// guns, in beats; the worst-covered lane counts most. MAZE_SEALED if a spawn is cut off, or the
// search is cancelled.
int64_t defense_score_maze(Maze *maze);

// Adds up to `walls` walls along contours of the distance from some tiles, and then opens a door in
// each, as far from the last as can be. `phase` shifts the contours. The result may be sealed.
void defense_sketch_contours(Maze *maze, TileList centres, int phase, int walls);

// Whether a grid has a wall where the terrain has none.
static inline bool defense_is_wall(const Layout *layout, const Grid *grid, Tile tile) {
    return grid->weight[tile] != layout->terrain.weight[tile];
}

#endif
