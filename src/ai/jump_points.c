#include "ai/jump_points.h"

#include "ai/astar.h"

// A place on the way out from the tile being expanded.
typedef struct {
    Tile origin, tile;
    Point to_goal;
    Cost cost;
} Runner;

static inline Runner run(Runner runner, const Grid *grid, Direction direction, int steps) {
    Point step = direction_offset(direction);
    runner.tile += steps * grid->offset[direction];
    runner.to_goal = point_subtract(runner.to_goal, (Point){steps * step.x, steps * step.y});
    runner.cost += steps * cost_of_step(direction);
    return runner;
}

static inline void open_tile(Search *search, Runner runner, Direction arrival) {
    if (!cost_map_is_dearer(&search->costs, runner.tile, runner.cost))
        return;
    search_reach(search, runner.tile, runner.cost, runner.origin, arrival);
    Cost rest = astar_estimate(runner.to_goal, (Point){0, 0}, EIGHT_WAYS);
    heap_push(&search->heap, runner.cost + rest, runner.tile);
}

// Opens the next jump point in a straight line, or the goal if that comes first.
static inline void jump_straight(Search *search, const Grid *grid, const JumpTable *table,
                                 Runner runner, Direction direction) {
    int jump = table->jumps[runner.tile][direction];
    if (runner.to_goal.x == 0 || runner.to_goal.y == 0) {
        Point step = direction_offset(direction);
        int ahead = runner.to_goal.x * step.x + runner.to_goal.y * step.y;
        if (ahead > 0 && ahead <= abs(jump))
            jump = ahead;
    }
    if (jump > 0)
        open_tile(search, run(runner, grid, direction, jump), direction);
}

// Nothing on a diagonal is opened, but the goal. The runner only stops to jump off to both sides:
// where the table says that this finds something, and where it draws level with the goal.
static inline void jump_diagonally(Search *search, const Grid *grid, const JumpTable *table,
                                   Runner runner, Direction direction) {
    Point step = direction_offset(direction);
    for (;;) {
        int jump = table->jumps[runner.tile][direction];
        int until_level = min_int(runner.to_goal.x * step.x, runner.to_goal.y * step.y);
        if ((unsigned)(until_level - 1) < (unsigned)abs(jump))
            jump = until_level;
        if (jump <= 0)
            return;
        runner = run(runner, grid, direction, jump);
        if (runner.tile == search->query.goal) {
            open_tile(search, runner, direction);
            return;
        }
        jump_straight(search, grid, table, runner, jump_table_left_of(direction));
        jump_straight(search, grid, table, runner, jump_table_right_of(direction));
    }
}

static inline void expand(Search *search, const Grid *grid, const JumpTable *table, Tile tile) {
    Runner runner = {tile, tile, point_subtract(search->goal, point_of(grid->size, tile)),
                     cost_map_known(&search->costs, tile)};
    Direction arrival = search->nodes[tile].arrival;
    Directions onward = grid->moves[tile];
    if (arrival != NO_DIRECTION)
        onward &= 1U << arrival | jump_table_turns(onward, arrival);
    for (Directions straight = onward & 15; straight;)
        jump_straight(search, grid, table, runner, directions_take(&straight));
    for (Directions diagonal = onward & ~15U; diagonal;)
        jump_diagonally(search, grid, table, runner, directions_take(&diagonal));
}

void jump_points_begin(Search *search, PathQuery query) {
    search_begin(search, query);
    heap_push(&search->heap, 0, query.start);
}

SearchResult jump_points_resume(Search *search, const Grid *grid, const JumpTable *table,
                                int expansions) {
    while (expansions > 0) {
        Tile tile = heap_pop(&search->heap);
        if (tile == NO_TILE)
            return SEARCH_NO_PATH;
        if (!search_close(search, tile))
            continue;
        if (tile == search->query.goal)
            return SEARCH_FOUND;
        expand(search, grid, table, tile);
        expansions--;
    }
    return SEARCH_STOPPED;
}
