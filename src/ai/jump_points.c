#include "ai/jump_points.h"

#include "ai/astar.h"

// One expansion in progress.
typedef struct {
    Search *search;
    const Grid *grid;
    const JumpTable *table;
    Tile origin;
} Expansion;

// A place on the way out from the origin.
typedef struct {
    Tile tile;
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

static inline Cost total_of(Runner runner) {
    return runner.cost + astar_estimate(runner.to_goal, (Point){0, 0}, EIGHT_WAYS);
}

static inline Cost sharpest_total_of(const Search *search, Runner runner) {
    const Bearings *bearings = search->query.bearings;
    Cost total = total_of(runner);
    if (!bearings)
        return total;
    Cost by_landmarks =
        runner.cost + landmarks_estimate(&bearings[runner.tile], &bearings[search->query.goal]);
    return by_landmarks > total ? by_landmarks : total;
}

// A large board outgrows the cache, so ask early for what expanding a tile will read first.
static ALWAYS_INLINE void prefetch_around(const Expansion *expansion, Tile tile) {
    int width = expansion->grid->size.width;
    __builtin_prefetch(expansion->table->jumps[tile - width]);
    __builtin_prefetch(expansion->table->jumps[tile]);
    __builtin_prefetch(expansion->table->jumps[tile + width]);
    __builtin_prefetch(&expansion->search->costs.marks[tile - width]);
    __builtin_prefetch(&expansion->search->costs.marks[tile + width]);
    __builtin_prefetch(&expansion->grid->moves[tile]);
}

static ALWAYS_INLINE void jump_straight(const Expansion *expansion, Runner runner,
                                        Direction direction) {
    Search *search = expansion->search;
    int jump = expansion->table->jumps[runner.tile][direction];
    runner = run(runner, expansion->grid, direction, jump);
    if (jump <= 0 || !cost_map_is_dearer(&search->costs, runner.tile, runner.cost))
        return;
    if (search->prefetch_limit)
        prefetch_around(expansion, runner.tile);
    search_open(search, runner.tile, (SearchWay){runner.cost, expansion->origin, direction},
                sharpest_total_of(search, runner));
}

// Nothing on a diagonal is opened. The runner only stops there to jump off to both sides.
static inline void jump_diagonally(const Expansion *expansion, Runner runner, Direction direction) {
    for (int jump; (jump = expansion->table->jumps[runner.tile][direction]) > 0;) {
        runner = run(runner, expansion->grid, direction, jump);
        jump_straight(expansion, runner, canonical_left_of(direction));
        jump_straight(expansion, runner, canonical_right_of(direction));
    }
}

// The goal is no corner, so jumps pass it by. Instead each expansion asks whether the way to it is
// clear, diagonally and then straight. If it is, the estimate was exact, and nothing can do better.
static inline bool dash_to_goal(const Expansion *expansion, Runner runner) {
    Search *search = expansion->search;
    Point gap = runner.to_goal, here = {0, 0};
    int across = abs(gap.x), down = abs(gap.y), diagonals = min_int(across, down);
    if (across - down > search->goal_view[gap.x > 0 ? WEST : EAST] ||
        down - across > search->goal_view[gap.y > 0 ? NORTH : SOUTH])
        return false;
    Direction heading = direction_between(here, gap);
    if (jump_table_room(expansion->table, expansion->grid, runner.tile, heading) < diagonals)
        return false;
    if (across != down)
        heading = direction_between(here, run(runner, expansion->grid, heading, diagonals).to_goal);
    search_record(search, search->query.goal,
                  (SearchWay){total_of(runner), expansion->origin, heading});
    frontier_push_tie(&search->frontier, search->query.goal);
    return true;
}

static inline void expand(Search *search, const Grid *grid, const JumpTable *table, Tile tile) {
    Runner runner = {tile, point_subtract(search->goal, point_of(grid->size, tile)),
                     cost_map_known(&search->costs, tile)};
    Expansion expansion = {search, grid, table, tile};
    if (dash_to_goal(&expansion, runner))
        return;
    Directions onward =
        canonical_look_up(table->onward, grid->moves[tile], search->nodes[tile].arrival);
    for (Directions straight = onward & STRAIGHT_DIRECTIONS; straight;)
        jump_straight(&expansion, runner, directions_take(&straight));
    for (Directions diagonal = onward & DIAGONAL_DIRECTIONS; diagonal;)
        jump_diagonally(&expansion, runner, directions_take(&diagonal));
}

void jump_points_begin(Search *search, const Grid *grid, const JumpTable *table, PathQuery query) {
    search_begin(search, query);
    bool is_open = grid->weight[query.goal] != GRID_BLOCKED;
    for (Direction way = NORTH; way <= WEST; way++)
        search->goal_view[way] = is_open ? jump_table_room(table, grid, query.goal, way) : -1;
}

SearchResult jump_points_resume(Search *search, const Grid *grid, const JumpTable *table,
                                int expansions) {
    for (; expansions > 0; expansions--) {
        Tile tile = search_close_best(search);
        if (tile == NO_TILE)
            return SEARCH_NO_PATH;
        if (tile == search->query.goal)
            return SEARCH_FOUND;
        expand(search, grid, table, tile);
    }
    return SEARCH_STOPPED;
}
