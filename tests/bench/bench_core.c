// Times the routines that the games call beside libtcod's and SciPy's, on the same inputs.
//
// The rivals take turns over a whole batch, so neither finds the caches or the branch predictor
// trained, and each keeps its best of three rounds. Their answers are checked against each other.
// Our time includes whatever we prepare for a map, once a batch, unless the row says "prepared".
// ONLY=paths, fields, sight or assignment runs one part.
#include <glob.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "ai/assignment.h"
#include "ai/astar.h"
#include "ai/flow_field.h"
#include "ai/jump_points.h"
#include "ai/regions.h"
#include "ai/sight.h"
#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "lab/cli/scenario.h"
#include "lab/level/format.h"
#include "lab/level/generate.h"

enum { ROUNDS = 3, FIELDS = 4, VIEWERS = 1000, SIGHT_RADIUS = 12 };
enum { WINDOW = 2 * SIGHT_RADIUS + 1 };
// A small map gets more, or its batch would be over too soon to time.
enum { QUERIES_IF_LARGE = 200, QUERIES_IF_SMALL = 2000 };
#define SQRT_2 1.41421356F

// The lead of a search grows with the map, so A*'s mean is also given for large maps alone.
enum { LARGE_AREA = 256 * 256 };
typedef enum {
    ASTAR,
    ASTAR_LARGE,
    JUMP_POINTS,
    JUMP_POINTS_PREPARED,
    LANDMARKS,
    LANDMARKS_PREPARED,
    FLOW_FIELD,
    SIGHT,
    ASSIGN_100,
    ASSIGN_1000,
    ROUTINES
} Routine;
static const struct {
    const char *name, *peer;
    double floor; // the least ratio that a change may leave, where there is one
} routines[ROUTINES] = {
    [ASTAR] = {"A*", "libtcod A*", 8},
    [ASTAR_LARGE] = {"  256x256 and up", "libtcod A*", 8},
    [JUMP_POINTS] = {"jump points", "libtcod A*"},
    [JUMP_POINTS_PREPARED] = {"  prepared", "libtcod A*"},
    [LANDMARKS] = {"with landmarks", "libtcod A*"},
    [LANDMARKS_PREPARED] = {"  prepared", "libtcod A*"},
    [FLOW_FIELD] = {"flow field", "libtcod Dijkstra", 5},
    [SIGHT] = {"sight", "libtcod shadowcasting"},
    [ASSIGN_100] = {"assignment 100", "SciPy", 2.5},
    [ASSIGN_1000] = {"assignment 1000", "SciPy", 2.5},
};

// Sums of logarithms, for geometric means.
typedef struct {
    double ours, theirs;
    int count;
} Mean;

typedef struct {
    const char *name;
    Grid grid;
    PathQuery queries[QUERIES_IF_SMALL];
    int count;
    Arena arena;
} Map;

static void require(bool holds, const char *what, const char *input) {
    if (holds)
        return;
    fprintf(stderr, "bench-core: %s: %s\n", input, what);
    exit(EXIT_FAILURE);
}

static bool is_wanted(const char *part) {
    const char *only = getenv("ONLY");
    return !only || !*only || strcmp(only, part) == 0;
}

// Returns the time, at which the next piece of work begins.
static double keep_best(double *best, double began) {
    double now = clock_cpu_seconds();
    *best = fmin(*best, now - began);
    return now;
}

static void add_to_mean(Mean *mean, double ours, double theirs) {
    mean->ours += log(ours);
    mean->theirs += log(theirs);
    mean->count++;
}

static void record(Mean *means, Routine routine, const char *input, double ours, double theirs) {
    printf("%-16s %-24s %10.2f %10.1f %7.1fx\n", routines[routine].name, input, ours * 1e6,
           theirs * 1e6, theirs / ours);
    fflush(stdout);
    add_to_mean(&means[routine], ours, theirs);
}

// Without a callback, libtcod cuts corners. This one is as cheap as it can be made.
static float step_cost(int from_x, int from_y, int to_x, int to_y, void *context) {
    const Grid *grid = context;
    const uint8_t *from = grid->weight + from_y * grid->size.width;
    const uint8_t *to = grid->weight + to_y * grid->size.width;
    return to[to_x] && to[from_x] && from[to_x] ? 1.0F : 0.0F;
}

// Each search ends with the route written out, as libtcod's does.
static Cost run_queries(const Map *map, Search *search, const JumpTable *table,
                        const Bearings *bearings, Tile *route) {
    Cost total = 0;
    for (const PathQuery *query = map->queries; query < map->queries + map->count; query++) {
        if (table) {
            PathQuery guided = *query;
            guided.bearings = bearings;
            jump_points_begin(search, &map->grid, table, guided);
            jump_points_resume(search, &map->grid, table, SEARCH_TO_THE_END);
        } else {
            astar_search(search, &map->grid, *query);
        }
        int count = search_route(search, query->goal, route, size_area(map->grid.size));
        require(count > 0, "no route", map->name);
        total += search_cost(search, query->goal);
    }
    return total;
}

static Point ask_peer(const Map *map, TCOD_path_t peer, const PathQuery *query) {
    Point from = point_of(map->grid.size, query->start), to = point_of(map->grid.size, query->goal);
    require(TCOD_path_compute(peer, from.x, from.y, to.x, to.y), "libtcod failed", map->name);
    return from;
}

// Walks each of libtcod's routes by our rules. It may be longer than ours, but never shorter.
static void compare_lengths(const Map *map, Search *search, TCOD_path_t peer) {
    const Grid *grid = &map->grid;
    int longer = 0;
    double worst = 1;
    for (const PathQuery *query = map->queries; query < map->queries + map->count; query++) {
        Point at = ask_peer(map, peer, query);
        Cost theirs = 0;
        for (Point next; TCOD_path_walk(peer, &next.x, &next.y, false); at = next) {
            Direction step = direction_between(at, next);
            require(grid_can_step(grid, tile_of(grid->size, at), step), "illegal step", map->name);
            theirs += cost_of_step(step);
        }
        astar_search(search, grid, *query);
        Cost ours = search_cost(search, query->goal);
        require(tile_of(grid->size, at) == query->goal, "libtcod stops short", map->name);
        require(ours <= theirs, "libtcod's route is shorter", map->name);
        longer += theirs > ours;
        worst = fmax(worst, (double)theirs / (double)ours);
    }
    printf("%-16s %-24s libtcod's is longer in %d of %d, by at most %.1f%%\n", "route lengths",
           map->name, longer, map->count, 100 * (worst - 1));
}

// The best seconds for each piece of work on one map.
typedef struct {
    double peer, moves, astar, table, jumps, survey, guided;
} PathTimes;

static void time_round(Map *map, Search *search, TCOD_path_t peer, PathTimes *best) {
    Arena arena = {0};
    Tile *route = ARENA_ARRAY(&arena, Tile, size_area(map->grid.size));
    double began = clock_cpu_seconds();
    for (int index = 0; index < map->count; index++)
        ask_peer(map, peer, &map->queries[index]);
    began = keep_best(&best->peer, began);
    grid_refresh(&map->grid);
    began = keep_best(&best->moves, began);
    Cost total = run_queries(map, search, NULL, NULL, route);
    began = keep_best(&best->astar, began);
    JumpTable table;
    jump_table_init(&table, map->grid.size, &arena);
    jump_table_build(&table, &map->grid, SEARCH_TO_THE_END);
    began = keep_best(&best->table, began);
    require(run_queries(map, search, &table, NULL, route) == total, "lengths differ", map->name);
    began = keep_best(&best->jumps, began);
    const Bearings *marks = landmarks_survey(&map->grid, map->queries[map->count - 1].goal, &arena);
    began = keep_best(&best->survey, began);
    require(run_queries(map, search, &table, marks, route) == total, "lengths differ", map->name);
    keep_best(&best->guided, began);
    arena_free(&arena);
}

static void time_paths(Map *map, Mean *means) {
    Size size = map->grid.size;
    Search *search = search_new(size, &map->arena);
    TCOD_path_t peer =
        TCOD_path_new_using_function(size.width, size.height, step_cost, &map->grid, SQRT_2);
    compare_lengths(map, search, peer);
    PathTimes best = {INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++)
        time_round(map, search, peer, &best);
    TCOD_path_delete(peer);
    double count = map->count, theirs = best.peer / count, tables = best.moves + best.table;
    record(means, ASTAR, map->name, (best.moves + best.astar) / count, theirs);
    record(means, JUMP_POINTS, map->name, (tables + best.jumps) / count, theirs);
    record(means, JUMP_POINTS_PREPARED, map->name, best.jumps / count, theirs);
    record(means, LANDMARKS, map->name, (tables + best.survey + best.guided) / count, theirs);
    record(means, LANDMARKS_PREPARED, map->name, best.guided / count, theirs);
    if (size_area(size) >= LARGE_AREA)
        add_to_mean(&means[ASTAR_LARGE], (best.moves + best.astar) / count, theirs);
}

static void time_flow_fields(Map *map, Mean *means) {
    Size size = map->grid.size;
    FlowField *field = flow_field_new(size, &map->arena);
    TCOD_dijkstra_t peer =
        TCOD_dijkstra_new_using_function(size.width, size.height, step_cost, &map->grid, SQRT_2);
    double ours = 0, theirs = 0;
    for (const PathQuery *query = map->queries; query < map->queries + FIELDS; query++) {
        Point goal = point_of(size, query->goal), start = point_of(size, query->start);
        double our_best = INFINITY, their_best = INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            double began = clock_cpu_seconds();
            TCOD_dijkstra_compute(peer, goal.x, goal.y);
            began = keep_best(&their_best, began);
            if (query == map->queries)
                grid_refresh(&map->grid);
            flow_field_build(field, &map->grid, EIGHT_WAYS, &query->goal, 1);
            keep_best(&our_best, began);
        }
        // libtcod rounds a diagonal to 1.41.
        double length = cost_in_steps(flow_field_cost(field, query->start));
        double gap = length - TCOD_dijkstra_get_distance(peer, start.x, start.y);
        require(fabs(gap) <= length / 100, "distances differ", map->name);
        ours += our_best;
        theirs += their_best;
    }
    TCOD_dijkstra_delete(peer);
    record(means, FLOW_FIELD, map->name, ours / FIELDS, theirs / FIELDS);
}

static Tile random_open_tile(const Grid *grid, Random *random) {
    for (;;) {
        Tile tile = random_below(random, size_area(grid->size));
        if (grid->weight[tile] != GRID_BLOCKED)
            return tile;
    }
}

// libtcod clears its whole map for each look, so both are given just the square that is in range.
static TCOD_Map *cut_window(const Grid *grid, Point viewer, uint8_t *opaque) {
    TCOD_Map *window = TCOD_map_new(WINDOW, WINDOW);
    for (int y = 0; y < WINDOW; y++)
        for (int x = 0; x < WINDOW; x++) {
            bool clear =
                grid_is_open(grid, point_add(viewer, (Point){x - SIGHT_RADIUS, y - SIGHT_RADIUS}));
            opaque[y * WINDOW + x] = !clear;
            TCOD_map_set_properties(window, x, y, clear, true);
        }
    return window;
}

// libtcod's symmetry is not exact, so these answers are not compared.
static void time_sight(Map *map, Mean *means) {
    uint8_t(*opaque)[WINDOW * WINDOW] = arena_alloc(&map->arena, VIEWERS, sizeof *opaque);
    TCOD_Map *windows[VIEWERS];
    Random random = random_seeded(1, 0);
    for (int index = 0; index < VIEWERS; index++) {
        Point viewer = point_of(map->grid.size, random_open_tile(&map->grid, &random));
        windows[index] = cut_window(&map->grid, viewer, opaque[index]);
    }
    Point centre = {SIGHT_RADIUS, SIGHT_RADIUS}, seen[SIGHT_CAPACITY(SIGHT_RADIUS)];
    double ours = INFINITY, theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double began = clock_cpu_seconds();
        for (int index = 0; index < VIEWERS; index++)
            TCOD_map_compute_fov(windows[index], centre.x, centre.y, SIGHT_RADIUS, true,
                                 FOV_SYMMETRIC_SHADOWCAST);
        began = keep_best(&theirs, began);
        for (int index = 0; index < VIEWERS; index++)
            sight_cast(&(SightMap){{WINDOW, WINDOW}, opaque[index]}, centre, SIGHT_RADIUS, seen);
        keep_best(&ours, began);
    }
    for (int index = 0; index < VIEWERS; index++)
        TCOD_map_delete(windows[index]);
    record(means, SIGHT, map->name, ours / VIEWERS, theirs / VIEWERS);
}

// Spread evenly over the scenario if there is one, or else random. All have routes, since a goal
// that is cut off would cost us nothing and libtcod a whole flood.
static void choose_queries(Map *map, const Scenario *scenario) {
    Size size = map->grid.size;
    Tile *regions = ARENA_ARRAY(&map->arena, Tile, size_area(size));
    regions_label(&map->grid, regions);
    Random random = random_seeded(1, 0);
    map->count = size_area(size) >= LARGE_AREA ? QUERIES_IF_LARGE : QUERIES_IF_SMALL;
    if (scenario->count)
        map->count = min_int(map->count, scenario->count);
    for (int index = 0; index < map->count; index++) {
        PathQuery query = {.ways = EIGHT_WAYS, .weight = 1};
        if (scenario->count) {
            const ScenarioQuery *given = &scenario->queries[index * scenario->count / map->count];
            query.start = tile_of(size, given->from);
            query.goal = tile_of(size, given->to);
        }
        for (bool chosen = scenario->count;
             !chosen || !regions_connect(regions, query.start, query.goal); chosen = true) {
            query.start = random_open_tile(&map->grid, &random);
            query.goal = random_open_tile(&map->grid, &random);
        }
        map->queries[index] = query;
    }
}

static void time_level(const Level *level, const char *name, const Scenario *scenario,
                       Mean *means) {
    Map map = {name};
    grid_init(&map.grid, level->size, &map.arena);
    lab_read_terrain(level->tiles, &map.grid);
    require(lab_count_mud(&map.grid) == 0, "jump points cannot be timed on mud", name);
    choose_queries(&map, scenario);
    if (is_wanted("paths"))
        time_paths(&map, means);
    if (is_wanted("fields") && level->size.width == 512 && level->size.height == 512)
        time_flow_fields(&map, means);
    if (is_wanted("sight"))
        time_sight(&map, means);
    arena_free(&map.arena);
}

static void time_generated(const Landscape *landscape, int side, int scale, Mean *means) {
    Level level = {0};
    Random random = random_seeded(1, (uint64_t)side);
    char name[32];
    snprintf(name, sizeof name, "%s %dx%d", landscape->name, side, side);
    level_blank(&level, (Size){side, side}, '.');
    landscape->draw(&level, scale, &random);
    time_level(&level, name, &(Scenario){0}, means);
    level_free(&level);
}

static void time_file(const char *path, Mean *means) {
    Level level;
    LevelSource source = {catalog_find_game("lab"), path};
    require(level_load(&level, &source, 0, &(Problems){0}), "not a lab map", path);
    char scenario_path[4096];
    snprintf(scenario_path, sizeof scenario_path, "%s.scen", path);
    const char *cause;
    char *text = text_read_file(scenario_path, &level.arena, &cause);
    Scenario scenario = {0};
    require(!text || scenario_parse(&scenario, text, level.size, &level.arena, NULL),
            "not a scenario for its map", scenario_path);
    time_level(&level, strrchr(path, '/') + 1, &scenario, means);
    level_free(&level);
}

static void time_folder(const char *folder, Mean *means) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/*.map", folder);
    glob_t found;
    require(glob(pattern, 0, NULL, &found) == 0, "no .map files there", folder);
    for (size_t index = 0; index < found.gl_pathc; index++)
        time_file(found.gl_pathv[index], means);
    globfree(&found);
}

// Either the steps between workers and jobs scattered over a board, or unrelated numbers.
static void fill_costs(int32_t *costs, int side, bool as_distances, Random *random) {
    Size board = {256, 256};
    Point jobs[1000];
    for (int job = 0; job < side; job++)
        jobs[job] = point_of(board, random_below(random, size_area(board)));
    for (int worker = 0; worker < side; worker++) {
        Point at = point_of(board, random_below(random, size_area(board)));
        for (int job = 0; job < side; job++)
            *costs++ = as_distances ? point_manhattan(at, jobs[job]) : random_below(random, 10000);
    }
}

static double ask_scipy(const int32_t *costs, int side, int matrices, int64_t *total) {
    char path[] = "/tmp/gridwit-costs-XXXXXX", command[128], answer[64] = "", *end;
    int file = mkstemp(path);
    ssize_t bytes = (ssize_t)sizeof *costs * side * side * matrices;
    require(file >= 0 && write(file, costs, (size_t)bytes) == bytes, "cannot write", path);
    close(file);
    snprintf(command, sizeof command, "/usr/bin/python3 tests/bench/scipy_assignment.py %s %d",
             path, side);
    FILE *peer = popen(command, "r");
    bool answered = peer && fgets(answer, sizeof answer, peer) && pclose(peer) == 0;
    unlink(path);
    require(answered, "no answer", command);
    double seconds = strtod(answer, &end);
    *total = strtoll(end, NULL, 10);
    return seconds;
}

static void time_assignment(Routine routine, bool as_distances, Mean *means) {
    int side = routine == ASSIGN_100 ? 100 : 1000, matrices = routine == ASSIGN_100 ? 200 : 4;
    const char *input = as_distances ? "distances" : "random costs";
    Arena arena = {0};
    Random random = random_seeded(1, 0);
    Assignment *assignment = assignment_new(side, side, &arena);
    int32_t *costs = ARENA_ARRAY(&arena, int32_t, side * side * matrices), jobs[1000];
    for (int index = 0; index < matrices; index++)
        fill_costs(costs + index * side * side, side, as_distances, &random);
    double ours = INFINITY, theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        int64_t total;
        theirs = fmin(theirs, ask_scipy(costs, side, matrices, &total));
        double began = clock_cpu_seconds();
        for (int index = 0; index < matrices; index++)
            total -= assignment_solve(assignment, costs + index * side * side, side, side, jobs);
        keep_best(&ours, began);
        require(total == 0, "totals differ", input);
    }
    record(means, routine, input, ours / matrices, theirs / matrices);
    arena_free(&arena);
}

// False if a routine is below its floor.
static bool print_means(const Mean *means) {
    bool all_hold = true;
    printf("\n%-16s %-24s %11s %11s %8s\n", "Geometric mean", "Peer", "ours µs", "peer µs",
           "ratio");
    for (int routine = 0; routine < ROUTINES; routine++) {
        const Mean *mean = &means[routine];
        if (mean->count == 0)
            continue;
        double ours = exp(mean->ours / mean->count), theirs = exp(mean->theirs / mean->count);
        bool holds = theirs / ours >= routines[routine].floor;
        printf("%-16s %-24s %10.2f %10.1f %7.1fx", routines[routine].name, routines[routine].peer,
               ours * 1e6, theirs * 1e6, theirs / ours);
        if (routines[routine].floor > 0)
            printf("  %s its floor of %gx", holds ? "above" : "BELOW", routines[routine].floor);
        putchar('\n');
        all_hold = all_hold && holds;
    }
    return all_hold;
}

int main(int argc, char **argv) {
    Mean means[ROUTINES] = {0};
    text_start();
    printf("%-16s %-24s %11s %11s %8s\n", "Routine", "Input", "ours µs", "peer µs", "ratio");
    for (int index = 0; index < LAB_LANDSCAPE_COUNT; index++) {
        time_generated(&lab_landscapes[index], 64, 4, means);
        time_generated(&lab_landscapes[index], 512, 8, means);
    }
    if (argc > 1)
        time_folder(argv[1], means);
    for (int kind = 0; kind < 2 && is_wanted("assignment"); kind++) {
        time_assignment(ASSIGN_100, kind == 0, means);
        time_assignment(ASSIGN_1000, kind == 0, means);
    }
    return print_means(means) ? EXIT_SUCCESS : EXIT_FAILURE;
}
