// The architect's search for a maze: sketch many, anneal the best, then order its walls.
#ifndef DEFENSE_BRAINS_ARCHITECT_PLANNER_H
#define DEFENSE_BRAINS_ARCHITECT_PLANNER_H

#include "defense/brains/architect/journal.h"
#include "defense/brains/architect/maze.h"
#include "defense/brains/architect/zeal.h"
#include "defense/rules/state.h"
#include "engine/mind.h"

enum { MAX_STAGES = 1024 };

// One wall, and the maze's score once it and all before it stand: in all, and from guns alone.
typedef struct {
    Tile tile;
    int64_t score, gun_score;
} Stage;

typedef struct {
    Stage stages[MAX_STAGES];
    int count;
    int64_t first_gun_score; // before any of them
} Schedule;

typedef struct {
    Grid grid;       // the walls, built or not; while searching, the best so far
    bool *routes;    // where a tower would change the routes through it
    bool *condemned; // towers that stood in the way of those routes when it was made
    Schedule schedule;
    Zeal zeal;            // for building them
    int16_t *steady_from; // how many of its walls must stand before a route stays in range for good
    int route_tiles;
    int searches, map_version; // of the towers that it was last checked against
    int tried;                 // the mazes that were scored to find it
    // The rest is scratch.
    Maze *maze;
    MazeJournal *journal;
    TileList blockable; // of the maze that annealing has reached
    uint8_t *marks;
} Plan;

// An empty plan, with no walls and no routes.
void defense_open_plan(Plan *plan, const Layout *layout, Mind *mind);
// Searches from the plan as it is and the towers as they stand; only briefly after the first time.
void defense_plan_maze(Plan *plan, const DefenseState *state, Random *random);

#endif
