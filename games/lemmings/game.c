// Lemmings as the engine sees it.
#include "engine/game.h"
#include "lemmings/agents/dispatch.h"
#include "lemmings/brains/mind.h"
#include "lemmings/brains/post_mortem.h"
#include "lemmings/brains/solver/solver.h"
#include "lemmings/brains/vetting.h"
#include "lemmings/level/generate.h"
#include "lemmings/level/validate.h"
#include "lemmings/rules/audit.h"
#include "lemmings/rules/goals.h"
#include "lemmings/rules/observation.h"
#include "lemmings/rules/orders.h"
#include "lemmings/rules/tick.h"
#include "lemmings/view/controls.h"
#include "lemmings/view/draw.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/xray.h"

static const TileKind tiles[] = {
    {"#", "steel", &lemmings_glyphs[LOOK_STEEL]}, {"%", "earth", &lemmings_glyphs[LOOK_EARTH]},
    {"S", "hatch", &lemmings_glyphs[LOOK_HATCH]}, {"E", "exit", &lemmings_glyphs[LOOK_EXIT]},
    {"~", "water", &lemmings_glyphs[LOOK_WATER]}, {"^", "trap", &lemmings_glyphs[LOOK_TRAP]},
    {"$", "gem", &lemmings_glyphs[LOOK_GEM]},     {0},
};

#define STOCK(name)                                                                                \
    { name, SETTING_NUMBER, 0, MAX_STOCK, 0, .help = "how many " name " jobs there are" }

static const Setting settings[] = {
    [LEVEL_COUNT] = {"count", SETTING_NUMBER, 1, MAX_LEMMINGS, 10, .help = "lemmings in all"},
    [LEVEL_SAVE] = {"save", SETTING_NUMBER, 1, MAX_LEMMINGS, 0,
                    .help = "how many must get home; all of them unless given"},
    [LEVEL_RATE] = {"rate", SETTING_NUMBER, 1, MAX_RATE, 6, .help = "ticks between releases"},
    [LEVEL_DISPATCH] = {"dispatch", SETTING_CHOICE, .fallback = DISPATCH_FLOOD,
                        .choices = dispatch_rule_names, .help = "how a job finds its worker",
                        .is_neutral = true, .in_launcher = true},
    [LEVEL_WHISTLE] = {"whistle", SETTING_NUMBER, 0, 999, 0,
                       .help = "the tick from which gems hire workers, so that a crew can gather"},
    [STOCK_CLIMB] = STOCK("climb"),
    [STOCK_FLOAT] = STOCK("float"),
    [STOCK_BOMB] = STOCK("bomb"),
    [STOCK_BLOCK] = STOCK("block"),
    [STOCK_BUILD] = STOCK("build"),
    [STOCK_BASH] = STOCK("bash"),
    [STOCK_MINE] = STOCK("mine"),
    [STOCK_DIG] = STOCK("dig"),
    [LEVEL_TOLL] = {"toll", SETTING_NUMBER, 0, MAX_LEMMINGS, 0,
                    .help = "how many cannot be saved, for the medal `everyone`"},
    [LEVEL_SWIFT] = {"swift", SETTING_NUMBER, 1, LATEST_ORDER, 300,
                     .help = "the ticks allowed for the medal `swift`"},
    [LEVEL_PATIENT] = {"patient", SETTING_NUMBER, 0, 1, 0,
                       .help = "1 holds a person's clock until their first job"},
    [LEVEL_REDRAWN] = {"redrawn", SETTING_NUMBER, 0, 99, 0,
                       .help = "how often the level has changed, so that old bests are set apart"},
    {0},
};

static const char *const skills[] = {"climb", "float", "bomb", "block", "build",
                                     "bash",  "mine",  "dig",  NULL};
static const char *const facings[] = {[POST_EAST] = "east", [POST_WEST] = "west", NULL};

// clang-format off
static const Action actions[] = {
    {LEMMINGS_POST, NULL, ACTION_MOVE, "post a job, where its worker is to stand",
     {{ARGUMENT_CHOICE, skills}, {ARGUMENT_POINT}, {ARGUMENT_CHOICE, facings}}, .free = true},
    {LEMMINGS_CANCEL, "cancel", ACTION_MOVE, "cancel a job", {{ARGUMENT_POINT}}, .free = true},
    {LEMMINGS_URGE, "urgent", ACTION_MOVE, "make a job urgent", {{ARGUMENT_POINT}}, .free = true},
    {LEMMINGS_RATE, "rate", ACTION_MOVE, "set the ticks between releases",
     {{ARGUMENT_NUMBER, .least = 1, .most = MAX_RATE}}, .free = true},
    {LEMMINGS_GIVE_UP, "give-up", ACTION_MOVE, "give up, or finish early", .free = true,
     .is_final = true},
    {LEMMINGS_DISPATCH, "dispatch", ACTION_OPTION, "choose how a job finds its worker",
     {{ARGUMENT_CHOICE, dispatch_rule_names}}, .free = true, .lasting = true},
    {LEMMINGS_AT, "at", ACTION_MOVE, "hold the next job, rate or urgency until a tick",
     {{ARGUMENT_NUMBER, .least = 1, .most = LATEST_ORDER}}, .free = true},
    {0},
};
// clang-format on

static const Binding bindings[] = {
    {PRESS_ENTER, "post a job; on one, make it urgent"},
    {PRESS_BACKSPACE, "cancel an unstarted job"},
    {'e', "flip the next job's direction"},
    {'m', "next dispatch rule"},
    {'g', "give up, or finish early"},
    {'<', "release more slowly"},
    {'>', "release faster"},
    {0},
};

static const Tool tools[] = {
    {"climb", "climbs every wall from now on"},
    {"float", "survives every fall from now on"},
    {"bomb", "blows up, with the earth all round it"},
    {"block", "turns others back until undermined"},
    {"build", "lays a rising stair of four bricks"},
    {"bash", "tunnels straight ahead"},
    {"mine", "tunnels down a slope"},
    {"dig", "tunnels straight down"},
    {0},
};

static const Brain brains[] = {
    {"idle", "Posts nothing, and lets them march.", mind_do_nothing},
    {"solver", "Searches for a plan, trying each in the real rules.", lemmings_solver_choose},
    {0},
};

const Game lemmings_game = {
    .name = "lemmings",
    .title = "Lemmings",
    .pitch = "Post jobs to bring the marchers home. A flood fill from each job finds the nearest "
             "worker who can get there.",
    .topics = "flood fill, assignment",
    .emblem = &lemmings_glyphs[LOOK_FREE],
    .goal = "Bring them to the exit: choose a skill with 1-8, and post a job with Enter.",
    .rules =
        "Lemmings march until they meet a wall, stepping up one tile at most. They die in a fall "
        "of more than five tiles, in water, in a trap or off the map. Bring enough of them to an "
        "exit, with every gem collected.\n"
        "Post a job on the tile where its worker should stand. The dispatcher sends a lemming "
        "that can get there safely, and a job that nobody can reach yet waits, so you can pause "
        "and lay out a whole plan. A job posted on a lemming goes to that one. Steel stops all "
        "digging.\n"
        "Jobs are numbered as they will start. Restarting keeps them, each held until the tick at "
        "which you posted it, so that you can change just one.",
    .scoring = "lemmings saved; a win with gems scores 20000, less its ticks and its steps to jobs",
    .layer_help = {"workers' routes, and where the walkers will end up",
                   "the flood fill from a job", "deadly drops", "the plan, or who got which job"},
    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .tools = tools,
    .brains = brains,
    .glyphs = lemmings_glyphs,
    .effects = lemmings_effects,
    .goals = &lemmings_goals,
    .run = &lemmings_run,
    .default_brain = 1,
    .least_size = {4, 2},
    .most_size = {256, 256},
    .pace = PACE_CLOCK,
    .tick_milliseconds = 200,
    .has_cursor = true,
    .has_agents = true,
    .play_layers = LAYER_BIT(LAYER_PATHS),
    .generate = lemmings_generate,
    .furnish = lemmings_furnish,
    .scoring_edition = lemmings_scoring_edition,
    .validate = lemmings_validate,
    .open = lemmings_open,
    .apply = lemmings_apply,
    .step = lemmings_step,
    .audit = lemmings_audit,
    .open_mind = lemmings_open_mind,
    .interpret = lemmings_interpret,
    .open_view = lemmings_open_view,
    .draw = lemmings_draw,
    .focus = lemmings_focus,
    .keep_plan = lemmings_keep_plan,
    .xray = lemmings_xray,
    .fingerprint = lemmings_fingerprint,
    .spell_out = lemmings_spell_out,
    .terrain = lemmings_terrain,
    .observe = lemmings_observe,
    .post_mortem = lemmings_post_mortem,
    .supply = lemmings_supply,
    .report = lemmings_report,
};
