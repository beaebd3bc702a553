// The path lab: draw a map, and watch five searches cross it.
#include "lab/brains/post_mortem.h"
#include "lab/brains/searcher.h"
#include "lab/cli/path.h"
#include "lab/level/ends.h"
#include "lab/level/generate.h"
#include "lab/level/validate.h"
#include "lab/rules/audit.h"
#include "lab/rules/commands.h"
#include "lab/rules/observation.h"
#include "lab/rules/tick.h"
#include "lab/view/controls.h"
#include "lab/view/draw.h"
#include "lab/view/glyphs.h"
#include "lab/view/xray.h"

static const TileKind tiles[] = {
    {"#@OT", "blocked", &lab_glyphs[LAB_GLYPH_WALL]},
    {"S", "the start, if there is just one; floor in a Moving AI map", &lab_glyphs[LAB_GLYPH_START],
     .is_unique = true},
    {"GE", "the goal, likewise", &lab_glyphs[LAB_GLYPH_GOAL], .is_unique = true},
    {"W", "water: a route may cross it, but not enter or leave it", &lab_glyphs[LAB_GLYPH_WATER]},
    {"~", "mud, which costs 3 to step on", &lab_glyphs[LAB_GLYPH_MUD]},
    {0},
};

static const char *const paints[] = {[LAB_PAINT_WALL] = "wall", [LAB_PAINT_MUD] = "mud", NULL};
static const char *const directions[] = {"4", "8", NULL};
static const char *const switches[] = {"off", "on", NULL};

static const Setting settings[] = {
    [LAB_SETTING_START] = {"start", SETTING_POINT,
                           .help = "where the route begins; by default far from the goal"},
    [LAB_SETTING_GOAL] = {"goal", SETTING_POINT,
                          .help = "where it ends; by default far from the start"},
    [LAB_SETTING_DIRECTIONS] = {"directions", SETTING_CHOICE, .fallback = 1, .choices = directions,
                                .help = "8 allows diagonal steps, which cut no corners"},
    [LAB_SETTING_SMOOTHING] = {"smoothing", SETTING_CHOICE, .choices = switches,
                               .help = "straightens the route from corner to corner"},
    [LAB_SETTING_WEIGHT] = {"weight", SETTING_DECIMAL, 0, LAB_GREATEST_WEIGHT, DECIMAL_ONE,
                            .help = "of astar's estimate; above 1 it may miss the shortest route"},
    [LAB_SETTING_HEURISTIC] =
        {"heuristic", SETTING_CHOICE, .fallback = LAB_TIGHTEST, .choices = lab_heuristic_names,
         .help =
             "the estimate of astar and greedy; by default octile, or manhattan in 4 directions"},
    {0},
};

static const Action actions[] = {
    {LAB_PAINT,
     "paint",
     ACTION_EDIT,
     "put a wall or mud on a tile",
     {{ARGUMENT_CHOICE, paints}, {ARGUMENT_POINT}},
     .free = true,
     .drags = true},
    {LAB_ERASE,
     "erase",
     ACTION_EDIT,
     "make a tile floor",
     {{ARGUMENT_POINT}},
     .free = true,
     .drags = true},
    {LAB_MOVE_START,
     "start",
     ACTION_EDIT,
     "move the start",
     {{ARGUMENT_POINT}},
     .free = true,
     .drags = true},
    {LAB_MOVE_GOAL,
     "goal",
     ACTION_EDIT,
     "move the goal",
     {{ARGUMENT_POINT}},
     .free = true,
     .drags = true},
    {LAB_SET_DIRECTIONS,
     "directions",
     ACTION_OPTION,
     "how many a step may take",
     {{ARGUMENT_CHOICE, directions}},
     .free = true},
    {LAB_SET_SMOOTHING,
     "smoothing",
     ACTION_OPTION,
     "straighten the route",
     {{ARGUMENT_CHOICE, switches}},
     .free = true},
    {LAB_SET_WEIGHT,
     "weight",
     ACTION_OPTION,
     "of astar's estimate",
     {{ARGUMENT_DECIMAL, .most = LAB_GREATEST_WEIGHT}},
     .free = true},
    {LAB_SET_HEURISTIC,
     "heuristic",
     ACTION_OPTION,
     "the estimate of astar and greedy",
     {{ARGUMENT_CHOICE, lab_heuristic_names}},
     .free = true},
    {LAB_WALK, "walk", ACTION_MOVE, "step to a tile beside the walker", {{ARGUMENT_POINT}}},
    {LAB_RECALL, "recall", ACTION_MOVE, "call the walker back to the start", .free = true},
    {LAB_GIVE_UP, "give-up", ACTION_MOVE, "give up the walk"},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ENTER, "paint with the tool"},
    {PRESS_BACKSPACE, "erase"},
    {'e', "pen down or up: paint or erase as you move"},
    {'m', "4 or 8 directions"},
    {'g', "smoothing"},
    {'y', "next heuristic: how the rest is estimated"},
    {'<', "lower the weight of astar's estimate"},
    {'>', "raise it"},
    {';', "walk a step towards the cursor"},
    {'^', "call the walker back to the start"},
    {'!', "give up the walk"},
    {0},
};

static const Tool tools[] = {
    [LAB_TOOL_WALL] = {"wall", "blocks every route"},
    [LAB_TOOL_MUD] = {"mud", "costs three times as much to step on"},
    [LAB_TOOL_START] = {"start", "moves the start"},
    [LAB_TOOL_GOAL] = {"goal", "moves the goal"},
    {0},
};

static const Brain brains[] = {
    [LAB_BFS] = {"bfs", "Floods outwards and counts steps, blind to diagonals and mud.",
                 lab_searcher_choose},
    [LAB_DIJKSTRA] = {"dijkstra", "Expands the tile that is cheapest to reach.",
                      lab_searcher_choose},
    [LAB_GREEDY] = {"greedy", "Expands the tile that looks nearest to the goal.",
                    lab_searcher_choose},
    [LAB_ASTAR] = {"astar", "Expands the least cost so far plus estimate of the rest.",
                   lab_searcher_choose},
    [LAB_JPS] = {"jps", "A* that leaps from corner to corner.", lab_searcher_choose},
    {0},
};

const Game lab_game = {
    .name = "lab",
    .title = "Path lab",
    .pitch = "Draw walls and mud, and watch five searches find the way: who looks at least, and "
             "who gets it right?",
    .topics = "BFS, Dijkstra, A*, JPS",
    .goal = "Five searches, one map: b switches between them. Draw, and they search again.",
    .rules =
        "Draw walls and mud, move the start and the goal, and the search redoes itself. "
        "A straight step costs 1 and a diagonal 1.41, three times that onto mud. No step cuts the "
        "corner of a wall.\n"
        "A search keeps a set of open tiles, at its frontier. It expands one, "
        "which closes that tile and opens its neighbours. A* takes the one whose cost so far plus "
        "estimate of the rest is least. An estimate that is too high can hide the shortest route.\n"
        "The autopilot shows the search growing and then walks the route. Any edit starts it over.",
    .scoring = "on arrival, 1000 times the distance over open floor, divided by the length walked",
    .layer_help =
        {
            [LAYER_PATHS] = "expanded and open tiles, the route, and the shortest if it differs",
            [LAYER_FIELD] = "the flow field: every tile's best step to the goal",
            [LAYER_VIEW] = "parent arrows: where the search came from",
            [LAYER_THOUGHTS] = "the open list, all five searches compared, and the cursor's tile",
        },
    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .tools = tools,
    .subcommands = lab_subcommands,
    .brains = brains,
    .glyphs = lab_glyphs,
    .emblem = &lab_glyphs[LAB_GLYPH_GOAL],
    .default_brain = LAB_ASTAR,
    .least_size = {1, 1},
    .most_size = {1024, 1024},
    .longest_side = INT16_MAX, // the longest leap that a jump table holds
    .foreign_type = "octile",
    .pace = PACE_CLOCK,
    .tick_milliseconds = 70,
    .has_cursor = true,
    .edge_is_wall = true,
    .sandbox = true,
    .play_layers = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS),
    .plan_layers = ALL_LAYERS,
    .generate = lab_generate,
    .validate = lab_validate,
    .open = lab_open,
    .apply = lab_apply,
    .step = lab_step,
    .refresh = lab_refresh,
    .audit = lab_audit,
    .open_mind = lab_open_mind,
    .interpret = lab_interpret,
    .open_view = lab_open_view,
    .draw = lab_draw,
    .focus = lab_focus,
    .xray = lab_xray,
    .terrain = lab_terrain,
    .observe = lab_observe,
    .fingerprint = lab_fingerprint,
    .spell_out = lab_spell_out,
    .post_mortem = lab_post_mortem,
    .report = lab_report,
    .save = lab_save,
};
