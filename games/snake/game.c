#include "engine/game.h"
#include "snake/brains/bfs.h"
#include "snake/brains/cycle/cycle.h"
#include "snake/brains/planner/planner.h"
#include "snake/brains/post_mortem.h"
#include "snake/brains/safe.h"
#include "snake/brains/shortcut.h"
#include "snake/level/generate.h"
#include "snake/level/validate.h"
#include "snake/rules/audit.h"
#include "snake/rules/commands.h"
#include "snake/rules/goals.h"
#include "snake/rules/observation.h"
#include "snake/rules/tick.h"
#include "snake/view/controls.h"
#include "snake/view/draw.h"
#include "snake/view/glyphs.h"
#include "snake/view/view.h"
#include "snake/view/xray.h"

enum { MOST_SIDE = 256, MOST_LENGTH = MOST_SIDE * MOST_SIDE };

static const TileKind tiles[] = {{"#", "wall", &snake_glyphs[SNAKE_GLYPH_WALL]},
                                 {"@", "start", &snake_glyphs[SNAKE_GLYPH_HEAD], .is_unique = true},
                                 {0}};

static const char *const paces[] = {"steady", "rising", NULL};
static const int pace_ranks[] = {0, 1};
static const char *const off_on[] = {"off", "on", NULL};

static const Setting settings[] = {
    [SNAKE_SETTING_LENGTH] = {"length", SETTING_NUMBER, 1, MOST_LENGTH, 3,
                              .help = "the length to which the snake unrolls from its start"},
    [SNAKE_SETTING_GOAL] = {"goal", SETTING_NUMBER, 2, MOST_LENGTH, 0,
                            .help = "the length that wins; by default a full board"},
    [SNAKE_SETTING_PACE] = {"pace", SETTING_CHOICE, .choices = paces,
                            .help = "whether every meal makes the snake quicker",
                            .ranks = pace_ranks, .in_launcher = true},
    [SNAKE_SETTING_GHOST] = {"ghost", SETTING_CHOICE, .choices = off_on,
                             .help = "race the planner's ghost, on the same seed",
                             .is_neutral = true},
    {0},
};

static const char *const ways[] = {"north", "east", "south", "west", NULL};

static const Action actions[] = {
    {SNAKE_STEER,
     NULL,
     ACTION_MOVE,
     "turn that way, after any turns that are waiting",
     {{ARGUMENT_CHOICE, ways}}},
    {SNAKE_CANCEL, "cancel", ACTION_MOVE, "drop the turns that are waiting", .free = true},
    {SNAKE_GHOST,
     "ghost",
     ACTION_OPTION,
     "race the planner's ghost",
     {{ARGUMENT_CHOICE, off_on}},
     .free = true,
     .lasting = true},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ARROW, "steer"},
    {PRESS_BACKSPACE, "drop waiting turns"},
    {'g', "race the planner's ghost, or stop"},
    {0},
};

static const Brain brains[] = {
    [SNAKE_BFS] = {"bfs", "Takes the shortest path to the food, and in time traps itself.",
                   snake_choose_bfs},
    [SNAKE_SAFE] = {"safe", "Takes the shortest path only if its tail stays in reach.",
                    snake_choose_safe},
    [SNAKE_CYCLE] = {"cycle", "Tours every tile in a fixed order: slow, but never dies.",
                     snake_choose_cycle},
    [SNAKE_SHORTCUT] = {"shortcut", "Tours every tile in order, cutting across where that is safe.",
                        snake_choose_shortcut},
    [SNAKE_PLANNER] = {"planner",
                       "Tries many safe routes for the one that also suits the next meal.",
                       snake_choose_planner},
    {0},
};

const Game snake_game = {
    .name = "snake",
    .title = "Snake",
    .pitch = "Eat, grow, fill the board. The planner keeps to one-way lanes in which it cannot be "
             "trapped.",
    .topics = "BFS, cycles, annealing",
    .goal = "Steer with the arrows. Eat to grow, and never run into a wall or yourself.",
    .rules = "The snake moves one tile a tick, and grows by one for each food. Running into a wall "
             "or its own body ends the game, but the head may enter the tile that the tail is "
             "leaving.\n"
             "Fill the board, or reach the level's goal length, to win.\n"
             "Quick turns are all taken, in order. A turn back into the neck is ignored.\n"
             "The ghost is the planner, playing your seed on a board of its own. You cannot hit "
             "it, and it is no hint.",
    .scoring = "the snake's length",
    .layer_help = {[LAYER_PATHS] = "the planned route, and the shorter way that it turned down",
                   [LAYER_FIELD] = "distances to the food",
                   [LAYER_VIEW] = "the lanes or the loop, and the way to the tail",
                   [LAYER_THOUGHTS] = "which rule decided, and the route's price"},

    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .brains = brains,
    .glyphs = snake_glyphs,
    .effects = snake_effects,
    .goals = &snake_goals,
    .emblem = &snake_glyphs[SNAKE_GLYPH_EMBLEM],

    .default_brain = SNAKE_PLANNER,
    .least_size = {4, 4},
    .most_size = {MOST_SIDE, MOST_SIDE},
    .pace = PACE_REFLEX,
    .edge_is_wall = true,
    .tick_milliseconds = 120,
    .preview_ticks_a_tile = 3,
    .plan_layers = ALL_LAYERS,

    .generate = snake_generate,
    .furnish = snake_furnish,
    .validate = snake_validate,
    .open = snake_open,
    .apply = snake_apply,
    .step = snake_step,
    .refresh = snake_refresh,
    .audit = snake_audit,
    .open_mind = snake_open_mind,
    .interpret = snake_interpret,
    .open_view = snake_open_view,
    .close_view = snake_close_view,
    .draw = snake_draw,
    .locate = snake_locate,
    .focus = snake_focus,
    .tick_percent = snake_tick_percent,
    .xray = snake_xray,
    .fingerprint = snake_fingerprint,
    .terrain = snake_terrain,
    .observe = snake_observe,
    .post_mortem = snake_post_mortem,
    .report = snake_report,
};
