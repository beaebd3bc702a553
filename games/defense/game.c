// Tower defense: the towers are the walls, and the game is the maze.
#include "defense/brains/architect/architect.h"
#include "defense/brains/greedy.h"
#include "defense/brains/post_mortem.h"
#include "defense/level/generate.h"
#include "defense/level/validate.h"
#include "defense/rules/audit.h"
#include "defense/rules/goals.h"
#include "defense/rules/observation.h"
#include "defense/rules/run.h"
#include "defense/rules/tick.h"
#include "defense/view/controls.h"
#include "defense/view/draw.h"
#include "defense/view/xray.h"

enum { IDLE, GREEDY, ARCHITECT };

static const TileKind tiles[] = {
    {"#", "rock", &defense_glyphs[LOOK_ROCK]},
    {"S", "spawn", &defense_glyphs[LOOK_SPAWN]},
    {"E123456789", "goal", &defense_glyphs[LOOK_GOAL]},
    {"~", "mud", &defense_glyphs[LOOK_MUD]},
    {0},
};

static const Setting settings[] = {
    [DEFENSE_GOLD] = {"gold", SETTING_NUMBER, 0, 1000000, 150, .help = "gold at the start"},
    [DEFENSE_LIVES] = {"lives", SETTING_NUMBER, 1, 1000000, 20, .help = "lives at the start"},
    [DEFENSE_HEALTH] = {"health", SETTING_NUMBER, 10, 100000, 100,
                        .help = "the creeps' health, in percent"},
    [DEFENSE_WAVE] = {"wave", SETTING_LIST, 0, MAX_WAVES, .form = "KIND COUNT [GOAL]",
                      .help = "the next wave, then any `and KIND COUNT [GOAL]` and `delay "
                              "SECONDS`; none means the standard twenty"},
    [DEFENSE_TOWERS] = {"towers", SETTING_LIST, 0, TOWER_KINDS, .form = "KIND...",
                        .help = "the towers for sale; none means all"},
    {0},
};

static const char *const off_on[] = {"off", "on", NULL};

static const Action actions[] = {
    {DEFENSE_BUILD,
     "build",
     ACTION_MOVE,
     "build a tower",
     {{ARGUMENT_CHOICE, defense_tower_names}, {ARGUMENT_POINT}},
     .free = true,
     .drags = true},
    {DEFENSE_UPGRADE, "upgrade", ACTION_MOVE, "upgrade a tower", {{ARGUMENT_POINT}}, .free = true},
    {DEFENSE_SELL, "sell", ACTION_MOVE, "sell a tower", {{ARGUMENT_POINT}}, .free = true},
    {DEFENSE_AIM,
     "aim",
     ACTION_MOVE,
     "choose which creep a tower shoots",
     {{ARGUMENT_CHOICE, defense_aim_names}, {ARGUMENT_POINT}},
     .free = true},
    {DEFENSE_CALL, "call", ACTION_MOVE, "call the next wave, early for a bonus", .free = true},
    {DEFENSE_ENDLESS,
     "endless",
     ACTION_OPTION,
     "let the waves come round again",
     {{ARGUMENT_CHOICE, off_on}},
     .free = true},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ENTER, "build; on a tower, upgrade it"},
    {PRESS_BACKSPACE, "sell a tower"},
    {'e', "aim at the first, last, strongest or nearest"},
    {'g', "call the next wave, early for a bonus"},
    {'m', "endless waves on or off"},
    {0},
};

static const Tool tools[] = {
    [TOWER_ARROW] = {"arrow", "cheap, so it makes the walls; hits ground and air"},
    [TOWER_SNIPER] = {"sniper", "long range, slow, and pierces armour; hits only walkers"},
    [TOWER_CANNON] = {"cannon", "hits every walker within a tile of its target"},
    [TOWER_FROST] = {"frost", "slows every creep within a tile of its target"},
    [TOWER_FLAK] = {"flak", "strong and quick, but hits only flyers"},
    {0},
};

static const Brain brains[] = {
    [IDLE] = {"idle", "Builds nothing.", mind_do_nothing},
    [GREEDY] = {"greedy", "Buys the most fire on the route as it is, and never mazes.",
                defense_greedy_choose},
    [ARCHITECT] = {"architect", "Searches for the maze with the most time under fire.",
                   defense_architect_choose},
    {0},
};

const Game defense_game = {
    .name = "defense",
    .title = "Tower defense",
    .pitch = "Towers are the walls. Wind the creeps through a maze, and watch one flow field "
             "steer them all.",
    .topics = "flow fields, annealing",
    .goal = "Build a maze of towers with Enter, then press g to call the first wave.",
    .rules = "Creeps take the cheapest way from a spawn to a goal, and cost lives if they get "
             "there. Towers shoot them and stand in their way: build a maze that leads them past "
             "the same towers again and again. Creeps cut no corners, so a diagonal line of towers "
             "is a wall. You may never close the last way.\n"
             "Flyers ignore the maze, the wary go round tower fire, and only snipers pierce "
             "armour. A boss costs 8 lives. Mud is three times as slow.\n"
             "You can build while paused. Selling returns all of the price before the first wave "
             "and 75% after it, and takes three seconds while creeps are about.",
    .scoring = "the gold earned by kills and early calls, plus 50 for each life left",
    .layer_help = {"the route from each spawn", "flow-field arrows", "the ground under tower fire",
                   "the planned maze, and the best buys"},
    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .tools = tools,
    .brains = brains,
    .glyphs = defense_glyphs,
    .goals = &defense_goals,
    .run = &defense_run,
    .emblem = &defense_glyphs[LOOK_SNIPER],
    .effects = defense_effects,
    .default_brain = ARCHITECT,
    .least_size = {2, 1},
    .most_size = {256, 256},
    .pace = PACE_CLOCK,
    .tick_milliseconds = 1000 / TICKS_PER_SECOND,
    .preview_ticks_a_tile = 2,
    .has_cursor = true,
    .has_agents = true,
    .edge_is_wall = true,
    .play_layers = LAYER_BIT(LAYER_PATHS),
    .plan_layers = LAYER_BIT(LAYER_THOUGHTS),
    .generate = defense_generate,
    .furnish = defense_furnish,
    .validate = defense_validate,
    .open = defense_open,
    .apply = defense_apply,
    .step = defense_step,
    .refresh = defense_refresh,
    .audit = defense_audit,
    .open_mind = defense_open_mind,
    .interpret = defense_interpret,
    .open_view = defense_open_view,
    .draw = defense_draw,
    .focus = defense_focus,
    .startles = defense_startles,
    .xray = defense_xray,
    .fingerprint = defense_fingerprint,
    .spell_out = defense_spell_out,
    .terrain = defense_terrain,
    .observe = defense_observe,
    .post_mortem = defense_post_mortem,
    .supply = defense_supply,
    .report = defense_report,
};
