#include "defense/brains/architect/planner.h"

#include <string.h>

#include "core/rect.h"

// Scores are in the beats of defense_score_maze.
enum {
    WALL_COST = 200,          // what an arrow tower must add to be worth having
    EXTRA_WALL_COST = 900,    // and one more than the gold allows
    DEMOLITION_COST = 100,    // for each gold's worth of a tower that would have to be sold
    FIRST_TEMPERATURE = 1200, // how much worse a change may be and still be kept, at first
    MAZE_GOLD_PERCENT = 22,   // of all the gold to come; the rest buys weapons
    MOST_GOLD_PERCENT = 60,   // on a board so large that its maze needs more
    WAVE_BOUNTIES = 11,       // a wave pays about as much as this many plain creeps
    SEARCH_TILES = 2500000,   // the effort of a thorough search: mazes tried times their area
    LEAST_TRIALS = 60,
    MOST_TRIALS = 8000,
    TRIALS_TO_A_SKETCH = 40,
    SKETCHES_TO_A_CENTRE = 3, // of the goals, and of the spawns: one for each shift of the contours
    OTHER_WHOLE_MAZES = 3,    // the old plan, the towers alone, and the start of annealing
    TRIALS_TO_A_SCHEDULE = 1000,
};

typedef struct {
    Plan *plan;
    Maze *maze;
    const DefenseState *state;
    Random *random;
    int affordable; // walls
    int trials;
    int64_t least_price;
    Tile raised, razed; // by the variation on trial; either may be NO_TILE
} Planner;

static int most_trials(Size size) {
    return clamp_int(SEARCH_TILES / size_area(size), LEAST_TRIALS, MOST_TRIALS);
}

static int sketches_for(int trials) {
    return 2 * SKETCHES_TO_A_CENTRE + trials / TRIALS_TO_A_SKETCH;
}

void defense_open_plan(Plan *plan, const Layout *layout, Mind *mind) {
    int area = size_area(layout->size), trials = most_trials(layout->size);
    grid_init(&plan->grid, layout->size, &mind->plans);
    grid_copy(&plan->grid, &layout->terrain);
    plan->routes = ARENA_ARRAY(&mind->plans, bool, area);
    plan->condemned = ARENA_ARRAY(&mind->plans, bool, area);
    plan->steady_from = ARENA_ARRAY(&mind->plans, int16_t, area);
    plan->maze = ARENA_NEW(&mind->scratch, Maze);
    plan->journal = defense_new_journal(layout->size, sketches_for(trials) + OTHER_WHOLE_MAZES,
                                        trials, &mind->scratch);
    plan->marks = ARENA_ARRAY(&mind->scratch, uint8_t, area);
    plan->blockable.tiles = ARENA_ARRAY(&mind->scratch, Tile, MAX_LANES * area);
    defense_open_maze(plan->maze, layout, &mind->budget, &mind->scratch);
}

static void survey_plan(Plan *plan) {
    const Layout *layout = plan->maze->layout;
    grid_copy(&plan->maze->grid, &plan->grid);
    memset(plan->routes, 0, (size_t)size_area(layout->size));

    plan->route_tiles = INT32_MAX;
    for (int destination = 0; destination < DESTINATIONS; destination++) {
        if (!layout->walked[destination] || !defense_maze_field(plan->maze, destination))
            continue;
        defense_reserve_routes(layout, plan->maze->field, plan->marks, plan->routes);
        plan->route_tiles =
            min_int(plan->route_tiles, defense_shortest_route(layout, plan->maze->field));
    }
}

static int wall_price(const Layout *layout) {
    return defense_towers[defense_wall_kind(layout)].price[0];
}

// From what any player knows: the purse, the towers, and how many waves are left.
static int affordable_walls(const DefenseState *state) {
    const Siege *siege = state->siege;
    int64_t gold = level_number(state->layout.level, DEFENSE_GOLD) + siege->earned;
    for (int wave = siege->waves_called; wave < state->layout.wave_count - 1; wave++)
        gold += WAVE_BOUNTIES * defense_plain_bounty(wave);
    int64_t walls = gold / wall_price(&state->layout);
    int all = walls > MAX_TOWERS ? MAX_TOWERS : (int)walls;
    int for_the_board = state->layout.size.width + state->layout.size.height;
    return min_int(MAX_STAGES, clamp_int(for_the_board, all * MAZE_GOLD_PERCENT / 100,
                                         all * MOST_GOLD_PERCENT / 100));
}

// What the maze on the board would cost, less its score. The cheapest yet becomes the plan.
static int64_t appraise(Planner *planner) {
    const DefenseState *state = planner->state;
    const Grid *grid = &planner->maze->grid;
    int64_t score = defense_score_maze(planner->maze), walls = 0;
    planner->plan->tried++;
    if (score == MAZE_SEALED)
        return ANNEALING_NO_PRICE;
    for (Tile tile = 0; tile < size_area(grid->size); tile++)
        walls += defense_is_wall(&state->layout, grid, tile);
    int64_t cost =
        WALL_COST * walls + EXTRA_WALL_COST * max_int(0, (int)walls - planner->affordable);
    int64_t price =
        cost * wall_price(&state->layout) / defense_towers[TOWER_ARROW].price[0] - score;
    for (int index = 0; index < state->siege->tower_count; index++) {
        const Tower *tower = &state->towers[index];
        if (grid->weight[tower->tile] != GRID_BLOCKED)
            price += (int64_t)DEMOLITION_COST * defense_worth(tower->kind, tower->rank);
    }
    if (price < planner->least_price) {
        planner->least_price = price;
        grid_copy(&planner->plan->grid, grid);
    }
    return price;
}

static int64_t appraise_whole(Planner *planner, Attempt attempt) {
    int64_t least = planner->least_price;
    attempt.trial.price = appraise(planner);
    attempt.trial.best = attempt.trial.price < least;
    defense_note_attempt(planner->plan->journal, attempt, &planner->maze->grid);
    return attempt.trial.price;
}

// Around the goals and the spawns first, and then around tiles picked at random.
static void try_sketches(Planner *planner) {
    const Layout *layout = planner->maze->layout;
    int sketches = sketches_for(planner->trials);
    for (int sketch = 0; sketch < sketches && !planner->maze->budget->cancelled; sketch++) {
        Tile anywhere = random_below(planner->random, size_area(layout->size));
        AttemptKind kind = sketch < SKETCHES_TO_A_CENTRE       ? ATTEMPT_ROUND_GOALS
                           : sketch < 2 * SKETCHES_TO_A_CENTRE ? ATTEMPT_ROUND_SPAWNS
                                                               : ATTEMPT_ROUND_TILE;
        TileList centres = kind == ATTEMPT_ROUND_GOALS    ? layout->goals[ANY_GOAL]
                           : kind == ATTEMPT_ROUND_SPAWNS ? layout->spawns
                                                          : (TileList){&anywhere, 1};
        grid_copy(&planner->maze->grid, &planner->state->grids[GAIT_WALK]);
        defense_sketch_contours(planner->maze, centres, sketch, planner->affordable);
        appraise_whole(planner, (Attempt){kind, .centre = anywhere});
    }
}

// A floor tile or a wall, as asked, within `reach` of another; NO_TILE if a few looks find none.
static Tile pick_near(Planner *planner, Tile near, int reach, bool wall) {
    const Layout *layout = planner->maze->layout;
    for (int look = 0; look < 8; look++) {
        Point at =
            rect_random_point(rect_around(point_of(layout->size, near), reach), planner->random);
        Tile tile = tile_of(layout->size, at);
        if (size_contains(layout->size, at) && defense_is_site(layout, tile) &&
            defense_is_wall(layout, &planner->maze->grid, tile) == wall)
            return tile;
    }
    return NO_TILE;
}

static void move_wall(Maze *maze, Tile raised, Tile razed) {
    if (raised != NO_TILE)
        defense_set_wall(maze, raised, true);
    if (razed != NO_TILE)
        defense_set_wall(maze, razed, false);
}

// Mostly a wall across the route with a door nearby, so that a bend or a doorway moves.
static bool vary_maze(void *context, int trial) {
    static const int door_reaches[] = {1, 1, 1, 2, 2, 3, 5, 9};
    (void)trial;
    Planner *planner = context;
    const TileList *blockable = &planner->plan->blockable;
    if (blockable->count == 0)
        return false;
    Tile near = blockable->tiles[random_below(planner->random, blockable->count)];
    int reach = door_reaches[random_below(planner->random, COUNT_OF(door_reaches))];
    int roll = random_below(planner->random, 100);
    planner->raised = roll < 15 ? pick_near(planner, near, 2, false) : roll < 85 ? near : NO_TILE;
    bool razes = roll % 5 != 0 || planner->raised == NO_TILE;
    planner->razed = razes ? pick_near(planner, near, reach, true) : NO_TILE;
    move_wall(planner->maze, planner->raised, planner->razed);
    return true;
}

static void keep_blockable(Planner *planner) {
    TileList found = planner->maze->blockable;
    memcpy(planner->plan->blockable.tiles, found.tiles, (size_t)found.count * sizeof(Tile));
    planner->plan->blockable.count = found.count;
}

static int64_t price_maze(void *planner, int64_t bar) {
    (void)bar;
    return appraise(planner);
}

static void settle_maze(void *context, const AnnealingTrial *trial) {
    Planner *planner = context;
    Attempt attempt = {ATTEMPT_VARIATION, *trial, .raised = planner->raised,
                       .razed = planner->razed};
    defense_note_attempt(planner->plan->journal, attempt, &planner->maze->grid);
    if (trial->accepted)
        keep_blockable(planner);
    else
        move_wall(planner->maze, planner->razed, planner->raised);
}

static void anneal_maze(Planner *planner) {
    Annealing annealing = {vary_maze, price_maze,      settle_maze,
                           planner,   planner->trials, FIRST_TEMPERATURE};
    grid_copy(&planner->maze->grid, &planner->plan->grid);
    int64_t price = appraise_whole(planner, (Attempt){ATTEMPT_BEST_SKETCH});
    keep_blockable(planner);
    anneal(&annealing, price, planner->maze->budget);
}

// The planned wall nearest the heart that creeps would now walk through; or NO_TILE.
static Tile next_leak(const Planner *planner, Point heart) {
    const TileList *blockable = &planner->maze->blockable;
    Tile leak = NO_TILE;
    int nearest = INT32_MAX;
    for (int index = 0; index < blockable->count; index++) {
        Tile tile = blockable->tiles[index];
        int distance = point_distance_squared(point_of(planner->maze->grid.size, tile), heart);
        if (planner->plan->grid.weight[tile] == GRID_BLOCKED && distance < nearest) {
            nearest = distance;
            leak = tile;
        }
    }
    return leak;
}

// Plugs leaks outwards from the heart, so that one wall is finished before the next is begun.
// It starts from bare ground, so that it still holds if a tower is sold or a move is taken back.
// Returns how weak the maze is on the way, summed over the stages.
static int64_t draft_schedule(Planner *planner, Point heart, Schedule *schedule) {
    grid_copy(&planner->maze->grid, &planner->maze->layout->terrain);
    int64_t score = defense_score_maze(planner->maze), weakness = 0;
    schedule->first_gun_score = planner->maze->gun_score;
    for (schedule->count = 0; schedule->count < MAX_STAGES && score != MAZE_SEALED;) {
        Tile leak = next_leak(planner, heart);
        if (leak == NO_TILE)
            break;
        weakness += INT32_MAX / score;
        defense_set_wall(planner->maze, leak, true);
        score = defense_score_maze(planner->maze);
        schedule->stages[schedule->count++] = (Stage){leak, score, planner->maze->gun_score};
    }
    return weakness;
}

static void choose_schedule(Planner *planner) {
    const Layout *layout = planner->maze->layout;
    int64_t least = INT64_MAX;
    for (int draft = 0; draft < 2 + planner->trials / TRIALS_TO_A_SCHEDULE; draft++) {
        Tile heart = draft == 0   ? layout->goals[ANY_GOAL].tiles[0]
                     : draft == 1 ? layout->spawns.tiles[0]
                                  : random_below(planner->random, size_area(layout->size));
        Schedule schedule;
        int64_t weakness = draft_schedule(planner, point_of(layout->size, heart), &schedule);
        if (weakness < least) {
            least = weakness;
            planner->plan->schedule = schedule;
        }
    }
}

// Builds the maze again a wall at a time, to see from when each site can count on a route.
static void find_steady_sites(Plan *plan) {
    Maze *maze = plan->maze;
    grid_copy(&maze->grid, &maze->layout->terrain);
    memset(plan->steady_from, 0, (size_t)size_area(maze->grid.size) * sizeof *plan->steady_from);
    for (int built = 0; built <= plan->schedule.count && !maze->budget->cancelled; built++) {
        if (built > 0)
            defense_set_wall(maze, plan->schedule.stages[built - 1].tile, true);
        defense_score_maze(maze);
        for (Tile tile = 0; tile < size_area(maze->grid.size); tile++)
            if (maze->in_range_at[tile] != maze->scorings)
                plan->steady_from[tile] = (int16_t)(built + 1);
    }
}

void defense_plan_maze(Plan *plan, const DefenseState *state, Random *random) {
    int trials = most_trials(state->layout.size);
    trials = max_int(plan->searches++ == 0 ? trials : trials / 8, LEAST_TRIALS);
    Planner planner = {plan,   plan->maze,        state, random, affordable_walls(state),
                       trials, ANNEALING_NO_PRICE};
    plan->tried = plan->journal->count = plan->journal->maze_count = plan->journal->search = 0;
    grid_copy(&plan->maze->grid, &plan->grid);
    for (int index = 0; index < state->siege->tower_count; index++)
        defense_set_wall(plan->maze, state->towers[index].tile, true);
    appraise_whole(&planner, (Attempt){ATTEMPT_OLD_PLAN});
    grid_copy(&plan->maze->grid, &state->grids[GAIT_WALK]);
    appraise_whole(&planner, (Attempt){ATTEMPT_TOWERS_ALONE});
    try_sketches(&planner);
    anneal_maze(&planner);
    choose_schedule(&planner);
    find_steady_sites(plan);
    survey_plan(plan);
    for (Tile tile = 0; tile < size_area(state->layout.size); tile++)
        plan->condemned[tile] = state->tower_at[tile] >= 0 && plan->routes[tile];
    if (!plan->maze->budget->cancelled)
        plan->journal->search = plan->searches;
}
