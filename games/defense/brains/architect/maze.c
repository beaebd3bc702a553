#include "defense/brains/architect/maze.h"

enum {
    TRAIN_BEATS = 8 * BEATS_PER_TILE, // about a standard wave
    // Most of the gold goes on a few guns, each with the fire of many walls.
    GUNS = 16,
    WALLS_TO_A_GUN = 10,
    // Towers taken to reach the whole of a short route, as snipers nearly do; and the length of
    // which they reach only half.
    LONG_GUNS = 8,
    HALF_REACHED_BEATS = 300 * BEATS_PER_TILE,
    // Contours this far apart leave a corridor that must be walked as a staircase, tile by tile.
    CONTOUR_SPACING = 3,
    TILES_AT_A_TIME = 4096,
};

static const int64_t HARMONIC_UNIT = (int64_t)1 << 48;

void defense_open_maze(Maze *maze, const Layout *layout, Budget *budget, Arena *arena) {
    *maze = (Maze){layout, budget};
    grid_init(&maze->grid, layout->size, arena);
    maze->blockable.tiles = ARENA_ARRAY(arena, Tile, MAX_LANES * size_area(layout->size));
    maze->in_range_at = ARENA_ARRAY(arena, int32_t, size_area(layout->size));
    maze->trodden = ARENA_ARRAY(arena, bool, size_area(layout->size));
    maze->field = flow_field_new(layout->size, arena);
    bfs_init(&maze->flood, size_area(layout->size), arena);
    defense_open_walk(&maze->walk, layout->size, arena);
    defense_open_exposure(&maze->exposure, layout->size, arena);
}

TowerKind defense_wall_kind(const Layout *layout) {
    TowerKind cheapest = TOWER_ARROW;
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++)
        if (layout->for_sale[kind] &&
            (!layout->for_sale[cheapest] ||
             defense_towers[kind].price[0] < defense_towers[cheapest].price[0]))
            cheapest = kind;
    return cheapest;
}

void defense_set_wall(Maze *maze, Tile tile, bool wall) {
    grid_set(&maze->grid, tile, wall ? GRID_BLOCKED : maze->layout->terrain.weight[tile]);
}

bool defense_maze_field(Maze *maze, int destination) {
    const TileList *goals = &maze->layout->goals[destination];
    int instalment = min_int(size_area(maze->layout->size), TILES_AT_A_TIME);
    flow_field_begin(maze->field, &maze->grid, EIGHT_WAYS, goals->tiles, goals->count);
    while (budget_spend(maze->budget, instalment))
        if (flow_field_resume(maze->field, &maze->grid, TILES_AT_A_TIME))
            return true;
    return false;
}

static void note_blockable(Maze *maze, Tile tile) {
    if (defense_is_site(maze->layout, tile) &&
        maze->blockable.count < MAX_LANES * size_area(maze->layout->size))
        maze->blockable.tiles[maze->blockable.count++] = tile;
}

// A wall stops a step by standing on it or, if it is diagonal, on either side of it.
static void note_walk(Maze *maze) {
    for (int step = 0; step < maze->walk.count; step++) {
        Tile tile = maze->walk.tiles[step];
        Direction direction = flow_field_direction(maze->field, tile);
        note_blockable(maze, tile);
        if (direction_is_diagonal(direction)) {
            Point offset = direction_offset(direction);
            note_blockable(maze, tile + offset.x);
            note_blockable(maze, tile + offset.y * maze->layout->size.width);
        }
    }
}

// Keeps the GUNS longest times, longest first.
static void rank_site(int32_t *best, int32_t busy) {
    int place = GUNS - 1;
    if (busy <= best[place])
        return;
    for (; place > 0 && best[place - 1] < busy; place--)
        best[place] = best[place - 1];
    best[place] = busy;
}

// A lane's time under fire, by where the fire comes from.
typedef struct {
    int64_t walls, guns;
} Fire;

// From every wall, and from guns on the best sites that the walk leaves free.
static Fire score_sites(Maze *maze) {
    const Exposure *exposure = &maze->exposure;
    const Layout *layout = maze->layout;
    int32_t best[GUNS] = {0};
    Fire fire = {0};
    for (const Tile *site = exposure->sites; site < exposure->sites + exposure->count; site++) {
        maze->in_range_at[*site] = maze->scorings;
        if (layout->for_sale[TOWER_ARROW] && defense_is_wall(layout, &maze->grid, *site))
            fire.walls += exposure->busy[*site];
        if (defense_is_site(layout, *site) && !maze->trodden[*site])
            rank_site(best, exposure->busy[*site]);
    }
    for (int gun = 0; gun < GUNS; gun++)
        fire.guns += (int64_t)WALLS_TO_A_GUN * best[gun];
    return fire;
}

static void mark_trodden(Maze *maze, int first, bool trodden) {
    for (int index = first; index < maze->blockable.count; index++)
        maze->trodden[maze->blockable.tiles[index]] = trodden;
}

// That of the guns is at least 1.
static Fire score_lane(Maze *maze, Tile spawn) {
    int first = maze->blockable.count;
    defense_trace_walk(&maze->walk, maze->layout, maze->field, GAIT_WALK, spawn);
    note_walk(maze);
    defense_expose(&maze->exposure, maze->layout->size, &maze->walk, TOWER_ARROW, TRAIN_BEATS,
                   maze->budget);
    mark_trodden(maze, first, true);
    Fire fire = score_sites(maze);
    int64_t beats = flow_field_cost(maze->field, spawn) / COST_PER_BEAT;
    mark_trodden(maze, first, false);
    fire.guns += 1 + LONG_GUNS * beats * HALF_REACHED_BEATS / (beats + HALF_REACHED_BEATS);
    return fire;
}

int64_t defense_score_maze(Maze *maze) {
    int64_t lanes = 0, reciprocals = 0, gun_reciprocals = 0;
    maze->blockable.count = 0;
    maze->scorings++;
    for (int destination = 0; destination < DESTINATIONS; destination++) {
        if (!maze->layout->walked[destination])
            continue;
        if (!defense_maze_field(maze, destination) || defense_is_sealed(maze->layout, maze->field))
            return MAZE_SEALED;
        for (int lane = 0; lane < defense_lane_count(maze->layout); lane++, lanes++) {
            Fire fire = score_lane(maze, defense_lane_spawn(maze->layout, lane));
            reciprocals += HARMONIC_UNIT / (fire.walls + fire.guns);
            gun_reciprocals += HARMONIC_UNIT / fire.guns;
        }
    }
    if (reciprocals == 0 || gun_reciprocals == 0 || maze->budget->cancelled)
        return MAZE_SEALED;
    maze->gun_score = lanes * HARMONIC_UNIT / gun_reciprocals;
    return lanes * HARMONIC_UNIT / reciprocals;
}

static bool leads_somewhere_new(const Maze *maze, Tile wall) {
    for (int direction = 0; direction < FOUR_WAYS; direction++)
        if (grid_can_step(&maze->grid, wall, direction) &&
            bfs_steps(&maze->flood, wall + maze->grid.offset[direction]) == BFS_UNREACHED)
            return true;
    return false;
}

// The wall, farthest along the last flood, with unreached floor behind it; or NO_TILE.
static Tile farthest_door(const Maze *maze) {
    const Grid *terrain = &maze->layout->terrain;
    for (int index = maze->flood.reached - 1; index >= 0; index--) {
        Tile tile = maze->flood.order[index];
        for (int direction = 0; direction < FOUR_WAYS; direction++) {
            Tile beside = tile + terrain->offset[direction];
            if (grid_can_step(terrain, tile, direction) &&
                defense_is_wall(maze->layout, &maze->grid, beside) &&
                leads_somewhere_new(maze, beside))
                return beside;
        }
    }
    return NO_TILE;
}

static void open_doors(Maze *maze, int destination) {
    while (defense_flood(&maze->flood, maze->layout, &maze->grid, destination) != NO_TILE) {
        Tile door = farthest_door(maze);
        if (door == NO_TILE || !budget_spend(maze->budget, maze->flood.reached))
            return;
        defense_set_wall(maze, door, false);
    }
}

void defense_sketch_contours(Maze *maze, TileList centres, int phase, int walls) {
    reach_from(&maze->flood, &maze->layout->terrain, centres);
    for (int index = 0; index < maze->flood.reached && walls > 0; index++) {
        Tile tile = maze->flood.order[index];
        if ((bfs_steps(&maze->flood, tile) + phase) % CONTOUR_SPACING == 0 &&
            defense_is_site(maze->layout, tile)) {
            defense_set_wall(maze, tile, true);
            walls--;
        }
    }
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (maze->layout->walked[destination] && budget_spend(maze->budget, maze->flood.reached))
            open_doors(maze, destination);
}
