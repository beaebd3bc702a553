// Times the routines that the games call beside libtcod's and SciPy's, on the same inputs.
//
// The rivals take turns over a whole batch, so neither finds the caches or the branch predictor
// trained, and each keeps its best of three rounds. Their answers are checked against each other.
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
#include "engine/level_source.h"
#include "lab/landscapes.h"
#include "lab/scenario.h"
#include "lab/terrain.h"

enum { ROUNDS = 3, FIELDS = 4, VIEWERS = 5000, SIGHT_RADIUS = 12 };
// A small map gets more, or its batch would be over too soon to time.
enum { QUERIES_IF_LARGE = 200, QUERIES_IF_SMALL = 2000 };
#define SQRT_2 1.41421356F

// The lead of both searches grows with the map, so their means are also given for large maps alone.
enum { LARGE_AREA = 256 * 256 };
enum {
    ASTAR,
    ASTAR_LARGE,
    JUMP_POINTS,
    JUMP_POINTS_LARGE,
    LANDMARKS,
    FLOW_FIELD,
    SIGHT,
    ASSIGN_100,
    ASSIGN_1000,
    ROUTINES
};
static const struct {
    const char *name, *peer;
    double target;
} routines[ROUTINES] = {
    {"A*", "libtcod A*", 8},
    {"  256x256 and up", "libtcod A*", 8},
    {"jump points", "libtcod A*", 80},
    {"  256x256 and up", "libtcod A*", 80},
    {"  with landmarks", "libtcod A*", 80},
    {"flow field", "libtcod Dijkstra", 5},
    {"sight", "libtcod shadowcasting", 5},
    {"assignment 100", "SciPy", 2.5},
    {"assignment 1000", "SciPy", 2.5},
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

static void keep_best(double *best, double began) {
    *best = fmin(*best, clock_cpu_seconds() - began);
}

static void add_to_mean(Mean *mean, double ours, double theirs) {
    mean->ours += log(ours);
    mean->theirs += log(theirs);
    mean->count++;
}

static void record(Mean *means, int routine, const char *input, double ours, double theirs) {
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

static void run_peer_queries(const Map *map, TCOD_path_t peer) {
    for (const PathQuery *query = map->queries; query < map->queries + map->count; query++) {
        Point from = point_of(map->grid.size, query->start);
        Point to = point_of(map->grid.size, query->goal);
        require(TCOD_path_compute(peer, from.x, from.y, to.x, to.y), "libtcod failed", map->name);
    }
}

static void time_paths(Map *map, Mean *means) {
    Size size = map->grid.size;
    Search *search = search_new(size, &map->arena);
    Tile *route = ARENA_ARRAY(&map->arena, Tile, size_area(size));
    JumpTable table;
    jump_table_init(&table, size, &map->arena);
    jump_table_build(&table, &map->grid, SEARCH_TO_THE_END);
    TCOD_path_t peer =
        TCOD_path_new_using_function(size.width, size.height, step_cost, &map->grid, SQRT_2);
    const Bearings *bearings =
        landmarks_survey(&map->grid, map->queries[map->count - 1].goal, &map->arena);
    double astar = INFINITY, jumps = INFINITY, guided = INFINITY, theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double began = clock_cpu_seconds();
        run_peer_queries(map, peer);
        keep_best(&theirs, began);
        began = clock_cpu_seconds();
        Cost total = run_queries(map, search, NULL, NULL, route);
        keep_best(&astar, began);
        began = clock_cpu_seconds();
        require(run_queries(map, search, &table, NULL, route) == total, "lengths differ",
                map->name);
        keep_best(&jumps, began);
        began = clock_cpu_seconds();
        require(run_queries(map, search, &table, bearings, route) == total, "lengths differ",
                map->name);
        keep_best(&guided, began);
    }
    TCOD_path_delete(peer);
    record(means, ASTAR, map->name, astar / map->count, theirs / map->count);
    record(means, JUMP_POINTS, map->name, jumps / map->count, theirs / map->count);
    record(means, LANDMARKS, map->name, guided / map->count, theirs / map->count);
    if (size_area(size) >= LARGE_AREA) {
        add_to_mean(&means[ASTAR_LARGE], astar / map->count, theirs / map->count);
        add_to_mean(&means[JUMP_POINTS_LARGE], jumps / map->count, theirs / map->count);
    }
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
            keep_best(&their_best, began);
            began = clock_cpu_seconds();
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

// libtcod's symmetry is not exact, so these answers are not compared.
static void time_sight(Map *map, Mean *means) {
    Size size = map->grid.size;
    uint8_t *opaque = ARENA_ARRAY(&map->arena, uint8_t, size_area(size));
    TCOD_Map *peer = TCOD_map_new(size.width, size.height);
    for (Tile tile = 0; tile < size_area(size); tile++) {
        opaque[tile] = map->grid.weight[tile] == GRID_BLOCKED;
        TCOD_map_set_properties(peer, tile % size.width, tile / size.width, !opaque[tile], true);
    }
    Random random = random_seeded(1, 0);
    Point viewers[VIEWERS], seen[SIGHT_CAPACITY(SIGHT_RADIUS)];
    for (int index = 0; index < VIEWERS; index++)
        viewers[index] = point_of(size, random_open_tile(&map->grid, &random));
    double ours = INFINITY, theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double began = clock_cpu_seconds();
        for (const Point *at = viewers; at < viewers + VIEWERS; at++)
            TCOD_map_compute_fov(peer, at->x, at->y, SIGHT_RADIUS, true, FOV_SYMMETRIC_SHADOWCAST);
        keep_best(&theirs, began);
        began = clock_cpu_seconds();
        for (const Point *at = viewers; at < viewers + VIEWERS; at++)
            sight_cast(&(SightMap){size, opaque}, *at, SIGHT_RADIUS, seen);
        keep_best(&ours, began);
    }
    TCOD_map_delete(peer);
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
    lab_read_terrain(level, &map.grid);
    require(lab_count_mud(&map.grid) == 0, "jump points cannot be timed on mud", name);
    choose_queries(&map, scenario);
    time_paths(&map, means);
    if (level->size.width == 512 && level->size.height == 512)
        time_flow_fields(&map, means);
    if (size_area(level->size) >= 48 * 48 && size_area(level->size) <= 80 * 80)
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

static void time_assignment(int routine, bool as_distances, Mean *means) {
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

static void print_means(const Mean *means) {
    printf("\n%-16s %-24s %11s %11s %8s %8s\n", "Geometric mean", "Peer", "ours µs", "peer µs",
           "ratio", "target");
    for (int routine = 0; routine < ROUTINES; routine++) {
        const Mean *mean = &means[routine];
        double ours = exp(mean->ours / mean->count), theirs = exp(mean->theirs / mean->count);
        printf("%-16s %-24s %10.2f %10.1f %7.1fx %7gx%s\n", routines[routine].name,
               routines[routine].peer, ours * 1e6, theirs * 1e6, theirs / ours,
               routines[routine].target, theirs / ours < routines[routine].target ? " MISSED" : "");
    }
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
    for (int routine = ASSIGN_100; routine <= ASSIGN_1000; routine++) {
        time_assignment(routine, true, means);
        time_assignment(routine, false, means);
    }
    print_means(means);
    return EXIT_SUCCESS;
}
