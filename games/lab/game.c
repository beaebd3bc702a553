// The path lab: draw a map, and watch five searches cross it.
#include "lab/cli/path.h"
#include "lab/landscapes.h"
#include "lab/terrain.h"
#include "lab/view.h"

static const TileKind tiles[] = {
    {"#@OTW", "blocked"},
    {"GS", "passable, like floor"},
    {"~", "mud, which costs 3 to step on"},
    {0},
};

static const Setting settings[] = {
    [LAB_SETTING_START] = {"start", SETTING_POINT,
                           .help = "where the route begins; by default far from the goal"},
    [LAB_SETTING_GOAL] = {"goal", SETTING_POINT,
                          .help = "where it ends; by default far from the start"},
    [LAB_SETTING_DIRECTIONS] = {"directions", SETTING_CHOICE, .fallback = 1,
                                .choices = (const char *const[]){"4", "8", NULL},
                                .help = "8 allows diagonal steps, which cut no corners"},
    [LAB_SETTING_SMOOTHING] = {"smoothing", SETTING_CHOICE,
                               .choices = (const char *const[]){"off", "on", NULL},
                               .help = "straightens the route from corner to corner"},
    [LAB_SETTING_WEIGHT] = {"weight", SETTING_CHOICE, .fallback = 1,
                            .choices = (const char *const[]){"0", "1", "2", "5", NULL},
                            .help = "of astar's estimate; above 1 it is quicker but not optimal"},
    {0},
};

static const Action actions[] = {
    {LAB_PAINT, "paint", ACTION_MOVE, "paint with the tool", .free = true},
    {LAB_ERASE, "erase", ACTION_MOVE, "erase", .free = true},
    {LAB_SET_WAYS, "set-ways", ACTION_MOVE, "4 or 8 directions", .free = true},
    {LAB_SET_SMOOTHING, "set-smoothing", ACTION_MOVE, "smoothing", .free = true},
    {LAB_LOWER_WEIGHT, "lower-weight", ACTION_MOVE, "lower the weight of astar's estimate",
     .free = true},
    {LAB_RAISE_WEIGHT, "raise-weight", ACTION_MOVE, "raise it", .free = true},
    {LAB_WALK, "walk", ACTION_MOVE, "walk a step towards the cursor"},
    {LAB_GIVE_UP, "give-up", ACTION_MOVE, "give up the walk"},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ENTER, "paint with the tool"},
    {PRESS_BACKSPACE, "erase"},
    {'e', "pen down or up: paint or erase as you move"},
    {'m', "4 or 8 directions"},
    {'g', "smoothing"},
    {'<', "lower the weight of astar's estimate"},
    {'>', "raise it"},
    {';', "walk a step towards the cursor"},
    {'!', "give up the walk"},
    {0},
};

static char terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void observe(const World *world, int seat, Json *json) {
    (void)seat;
    const Lab *lab = world->self;
    json_point(json, "walker", point_of(lab->grid.size, lab->state->walker));
}

static void report(const World *world, Json *json) {
    const LabRun *run = &((const Lab *)world->self)->state->run;
    json_real(json, "length", cost_in_steps(run->walked));
    json_integer(json, "steps", run->steps);
}

const Game lab_game = {
    .name = "lab",
    .title = "Path lab",
    .pitch = "Draw walls and mud, and watch five searches find the way: who looks at least, and "
             "who gets it right?",
    .goal = "Five searches, one map: b switches between them. Draw, and they search again.",
    .rules =
        "Draw walls and mud, move the start and the goal, and the search redoes itself. "
        "A straight step costs 1 and a diagonal 1.41, three times that onto mud. No step cuts the "
        "corner of a wall.\n"
        "A search keeps a set of open tiles, at its frontier. It expands the one of least f, "
        "which closes that tile and opens its neighbours. g is the cost from the start, and h an "
        "estimate of the rest.\n"
        "The autopilot shows the search growing and then walks the route. Any edit starts it over.",
    .scoring = "on arrival, 1000 times the distance over open floor, divided by the length walked",
    .layer_help =
        {
            [LAYER_PATHS] = "the route, and the open and closed sets",
            [LAYER_FIELD] = "the flow field: every tile's best step to the goal",
            [LAYER_VIEW] = "parent arrows: where the search came from",
            [LAYER_THOUGHTS] = "all five searches compared; g, h and f under the cursor",
        },
    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .tools = lab_tools,
    .subcommands = lab_subcommands,
    .brains = lab_brains,
    .glyphs = lab_glyphs,
    .default_brain = LAB_ASTAR,
    .least_size = {1, 1},
    .most_size = {1024, 1024},
    .pace = PACE_CLOCK,
    .tick_milliseconds = 70,
    .has_cursor = true,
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
    .terrain = terrain,
    .observe = observe,
    .report = report,
    .save = lab_save,
};
