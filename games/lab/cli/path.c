// `gridwit path MAP X,Y X,Y` and `gridwit path MAP --scen FILE`: shortest paths.
#include <inttypes.h>
#include <string.h>

#include "ai/regions.h"
#include "cli/choice.h"
#include "cli/options.h"
#include "core/clock.h"
#include "engine/catalog.h"
#include "lab/brains/pathfinder.h"
#include "lab/cli/path.h"
#include "lab/cli/path_picture.h"
#include "lab/cli/scenario.h"
#include "lab/level/ends.h"

enum { MISMATCHES_LISTED = 20, QUERIES_WORTH_A_SURVEY = 200 };

static const char *const algorithm_names[] = {"dijkstra", "astar", "jps", NULL};
static const LabMethod algorithms[] = {LAB_DIJKSTRA, LAB_ASTAR, LAB_JPS};

// A map, made ready for any number of queries.
typedef struct {
    const char *algorithm;
    LabMethod method;
    bool json;
    bool is_tuned; // by --heuristic or --weight
    int heuristic;
    double weight;
    const char *tiles;
    Grid grid;
    Tile *regions;
    JumpTable jumps;
    const Bearings *bearings; // NULL unless there are queries enough to repay the survey
    Pathfinder finder;
} Solver;

typedef struct {
    Point from, to;
    Cost cost;
    int expanded;
    Cost shortest; // known only to a single, tuned query
} Answer;

// Only the options count: a map's own settings are for the lab.
static void tune(Solver *solver, const Level *level) {
    const SettingValue *weight = &level->values[LAB_SETTING_WEIGHT];
    const SettingValue *heuristic = &level->values[LAB_SETTING_HEURISTIC];
    solver->is_tuned = weight->from_option || heuristic->from_option;
    solver->weight = weight->from_option ? decimal_value(weight->number) : 1;
    solver->heuristic = heuristic->from_option ? heuristic->number : LAB_OCTILE;
}

static void prepare(Solver *solver, Level *level, const Options *options, int algorithm) {
    Arena *arena = &level->arena;
    solver->json = options->given & OPTION_JSON;
    solver->tiles = level->tiles;
    tune(solver, level);
    grid_init(&solver->grid, level->size, arena);
    lab_read_terrain(level->tiles, &solver->grid);
    if (algorithms[algorithm] == LAB_JPS && !grid_is_plain(&solver->grid)) {
        if (options_value(options, "algo"))
            fputs("gridwit: jps is ruled out by the mud on this map, so astar stands in\n", stderr);
        algorithm = word_find("astar", algorithm_names);
    }
    solver->algorithm = algorithm_names[algorithm];
    solver->method = algorithms[algorithm];
    solver->regions = ARENA_ARRAY(arena, Tile, size_area(level->size));
    regions_label(&solver->grid, solver->regions);
    if (solver->method == LAB_JPS) {
        jump_table_init(&solver->jumps, level->size, arena);
        jump_table_build(&solver->jumps, &solver->grid, SEARCH_TO_THE_END);
    }
    pathfinder_init(&solver->finder, &solver->grid, &solver->jumps, arena);
}

static Answer solve(Solver *solver, Point from, Point to) {
    Size size = solver->grid.size;
    PathQuery query = {tile_of(size, from),
                       tile_of(size, to),
                       EIGHT_WAYS,
                       solver->weight,
                       .heuristic = lab_heuristic(solver->heuristic),
                       .bearings = solver->bearings};
    if (!regions_connect(solver->regions, query.start, query.goal))
        return (Answer){from, to, COST_UNREACHED, 0};
    pathfinder_begin(&solver->finder, solver->method, query);
    pathfinder_resume(&solver->finder, SEARCH_TO_THE_END);
    return (Answer){from, to, search_cost(solver->finder.search, query.goal),
                    pathfinder_expanded_count(&solver->finder)};
}

static Cost find_shortest(Solver *solver) {
    pathfinder_begin(&solver->finder, LAB_DIJKSTRA, solver->finder.query);
    pathfinder_resume(&solver->finder, SEARCH_TO_THE_END);
    return search_cost(solver->finder.search, solver->finder.query.goal);
}

static Json begin_json(const Answer *answer) {
    Json json = json_begin_line(stdout);
    json_point(&json, "from", answer->from);
    json_point(&json, "to", answer->to);
    if (answer->cost == COST_UNREACHED)
        json_null(&json, "length");
    else
        json_real(&json, "length", cost_in_steps(answer->cost));
    json_integer(&json, "expanded", answer->expanded);
    return json;
}

static void print_json_route(const Solver *solver, const Answer *answer, const Tile *route,
                             int count) {
    Json json = begin_json(answer);
    json_text(&json, "algo", solver->algorithm);
    if (solver->is_tuned) {
        json_text(&json, "heuristic", lab_heuristic_names[solver->heuristic]);
        json_real(&json, "weight", solver->weight);
    }
    if (solver->is_tuned && count > 0)
        json_real(&json, "shortest", cost_in_steps(answer->shortest));
    json_begin_array(&json, "path");
    for (int index = 0; index < count; index++)
        json_point(&json, NULL, point_of(solver->grid.size, route[index]));
    json_end_array(&json);
    json_end_line(&json);
}

static void print_outcome(const Solver *solver, const Answer *answer, int steps) {
    Size size = solver->grid.size;
    printf("%d,%d to %d,%d: ", answer->from.x, answer->from.y, answer->to.x, answer->to.y);
    if (answer->cost != COST_UNREACHED)
        printf("length %.5f in %d step%s; %s expanded %d\n", cost_in_steps(answer->cost), steps,
               text_plural(steps), solver->algorithm, answer->expanded);
    else
        printf(
            "unreachable, no path: %s\n",
            !grid_is_open(&solver->grid, answer->from) ? "the start is blocked"
            : !grid_is_open(&solver->grid, answer->to) ? "the goal is blocked"
            : lab_shore_parts(solver->tiles, tile_of(size, answer->from), tile_of(size, answer->to))
                ? "one end is on land and the other in water"
                : "walls lie all the way between them");
    if (solver->is_tuned && answer->cost != COST_UNREACHED && answer->cost > answer->shortest)
        printf("The estimate was too high: the shortest has length %.5f.\n",
               cost_in_steps(answer->shortest));
}

static bool read_point(const char *text, Size size, Point *point) {
    if (!text_to_point(text, point))
        usage_error("'%s' is not a point; write X,Y, such as 3,4", text);
    else if (!size_contains(size, *point))
        usage_error("%s is off the map, which runs from 0,0 to %d,%d", text, size.width - 1,
                    size.height - 1);
    else
        return true;
    return false;
}

// With no points, the route is between the level's own ends.
static int answer_one(Solver *solver, const Options *options, Level *level) {
    Size size = solver->grid.size;
    Point from, to;
    if (options->word_count == 1) {
        LabEnds ends = lab_find_ends(level, &solver->grid);
        from = point_of(size, ends.start);
        to = point_of(size, ends.goal);
    } else if (!read_point(options->words[1], size, &from) ||
               !read_point(options->words[2], size, &to)) {
        return EXIT_USAGE;
    }
    Answer answer = solve(solver, from, to);
    Tile *route = ARENA_ARRAY(&level->arena, Tile, size_area(size));
    int count = answer.cost == COST_UNREACHED ? 0 : pathfinder_route(&solver->finder, route);
    if (solver->is_tuned && count > 0)
        answer.shortest = find_shortest(solver);
    if (solver->json) {
        print_json_route(solver, &answer, route, count);
    } else {
        path_picture_print(&(PathPicture){&solver->grid, solver->tiles, from, to, route, count});
        print_outcome(solver, &answer, count - 1);
    }
    return EXIT_SUCCESS;
}

static void print_json_check(const ScenarioQuery *query, const Answer *answer) {
    Json json = begin_json(answer);
    if (scenario_expects_route(query))
        json_real(&json, "expected", query->length);
    else
        json_null(&json, "expected");
    json_bool(&json, "agrees", scenario_agrees(query, answer->cost));
    json_end_line(&json);
}

static void print_mismatch(const char *file, const ScenarioQuery *query, Cost cost) {
    char safe[LEVEL_TEXT_BYTES], found[32] = "no path";
    if (cost != COST_UNREACHED)
        snprintf(found, sizeof found, "%.5f", cost_in_steps(cost));
    fprintf(stderr, "%s:%d: %d,%d to %d,%d: the file says %.10g, but the search found %s\n",
            text_printable(safe, sizeof safe, file), query->line, query->from.x, query->from.y,
            query->to.x, query->to.y, query->length, found);
}

static int check_answers(const Solver *solver, const char *file, const Scenario *scenario,
                         const Answer *answers, double seconds) {
    int mismatches = 0;
    int64_t expanded = 0;
    for (int index = 0; index < scenario->count; index++) {
        const ScenarioQuery *query = &scenario->queries[index];
        expanded += answers[index].expanded;
        if (solver->json)
            print_json_check(query, &answers[index]);
        if (!scenario_agrees(query, answers[index].cost) && ++mismatches <= MISMATCHES_LISTED)
            print_mismatch(file, query, answers[index].cost);
    }
    if (mismatches > MISMATCHES_LISTED)
        fprintf(stderr, "and %d more\n", mismatches - MISMATCHES_LISTED);
    fflush(stdout);
    // JSON Lines hold only queries, so there the summary goes to standard error.
    fprintf(solver->json ? stderr : stdout,
            "%d quer%s, %d mismatch%s, %" PRId64 " expanded, %.1f ms (%.1f us a query) by %s\n",
            scenario->count, scenario->count == 1 ? "y" : "ies", mismatches,
            mismatches == 1 ? "" : "es", expanded, seconds * 1e3, seconds * 1e6 / scenario->count,
            solver->algorithm);
    return mismatches ? EXIT_INVALID : EXIT_SUCCESS;
}

static int answer_scenario(Solver *solver, const char *file, Arena *arena) {
    const char *cause;
    char *text = text_read_file(file, arena, &cause);
    if (!text)
        return usage_error("cannot read %s: %s", file, cause);
    Scenario scenario;
    Problems problems = {0};
    if (!scenario_parse(&scenario, text, solver->grid.size, arena, &problems)) {
        problems_print(&problems, file, stderr);
        return EXIT_USAGE;
    }
    Answer *answers = ARENA_ARRAY(arena, Answer, scenario.count);
    double began = clock_cpu_seconds();
    if (solver->method == LAB_JPS && scenario.count >= QUERIES_WORTH_A_SURVEY) {
        Point far = scenario.queries[scenario.count - 1].to; // the longest queries come last
        solver->bearings = landmarks_survey(&solver->grid, tile_of(solver->grid.size, far), arena);
    }
    for (int index = 0; index < scenario.count; index++)
        answers[index] = solve(solver, scenario.queries[index].from, scenario.queries[index].to);
    return check_answers(solver, file, &scenario, answers, clock_cpu_seconds() - began);
}

// An index into `algorithms`, or -1 after a message.
static int choose_algorithm(const Options *options) {
    const LevelSource *settings = &options->source;
    const char *name = options_value(options, "algo");
    int algorithm = word_find(name                       ? name
                              : settings->override_count ? "astar"
                                                         : "jps",
                              algorithm_names);
    if (algorithm < 0)
        usage_error("unknown algorithm '%s'; choose from dijkstra, astar, jps", name);
    for (int index = 0; index < settings->override_count && algorithm >= 0; index++) {
        const char *key = settings->overrides[index].key;
        if (strcmp(key, "heuristic") != 0 && strcmp(key, "weight") != 0)
            usage_error("--%s does not apply to path; see gridwit --help", key);
        else if (algorithms[algorithm] != LAB_ASTAR)
            usage_error("--%s applies only to --algo astar", key);
        else
            continue;
        return -1;
    }
    return algorithm;
}

static int run_path(const Options *options) {
    if (options->word_count != 1 && (options->word_count != 3 || options_value(options, "scen")))
        return usage_error(
            "path needs a map, and may take two points or a scenario: `gridwit path MAP "
            "1,2 30,40` or `gridwit path MAP --scen FILE`");
    int algorithm = choose_algorithm(options);
    if (algorithm < 0)
        return EXIT_USAGE;
    Level level;
    LevelSource source = options->source;
    source.game = catalog_find_game("lab");
    source.name = options->words[0];
    if (!choice_load_level(&level, &source, options->seed))
        return EXIT_USAGE;
    Solver solver = {0};
    prepare(&solver, &level, options, algorithm);
    int status = options_value(options, "scen")
                     ? answer_scenario(&solver, options_value(options, "scen"), &level.arena)
                     : answer_one(&solver, options, &level);
    level_free(&level);
    return status;
}

const Subcommand lab_subcommands[] = {
    {"path",
     run_path,
     OPTION_JSON | OPTION_SETTING,
     {{"MAP [X,Y X,Y]", "one shortest path"},
      {"MAP --scen FILE", "every query of a Moving AI scenario"}},
     {{"algo", "NAME", "dijkstra, jps, or astar with --heuristic, --weight"},
      {"scen", "FILE", "the scenario to answer"}}},
    {0},
};
