// Stealth: steal the loot and reach the exit, past guards whose minds are on show.
#include "stealth/brains/daredevil.h"
#include "stealth/brains/ghost/ghost.h"
#include "stealth/brains/mind.h"
#include "stealth/brains/post_mortem.h"
#include "stealth/brains/rush.h"
#include "stealth/level/generate.h"
#include "stealth/level/stages.h"
#include "stealth/level/validate.h"
#include "stealth/rules/audit.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/observation.h"
#include "stealth/rules/score.h"
#include "stealth/rules/spoils.h"
#include "stealth/rules/tick.h"
#include "stealth/view/breakpoint.h"
#include "stealth/view/controls.h"
#include "stealth/view/draw.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/view.h"
#include "stealth/view/xray.h"

static const TileKind tiles[] = {
    {"#", "wall", &stealth_glyphs[GLYPH_WALL]},
    {"@", "start", &stealth_glyphs[GLYPH_THIEF], .is_unique = true},
    {"E", "exit", &stealth_glyphs[GLYPH_EXIT]},
    {"$", "loot", &stealth_glyphs[GLYPH_LOOT]},
    {"+", "door", &stealth_glyphs[GLYPH_DOOR]},
    {"%", "hiding place", &stealth_glyphs[GLYPH_HIDEOUT]},
    {"=", "low cover", &stealth_glyphs[GLYPH_LOW_COVER]},
    {"*", "lamp", &stealth_glyphs[GLYPH_LAMP]},
    {"B", "alarm bell", &stealth_glyphs[GLYPH_BELL]},
    {"R", "rack of weapons", &stealth_glyphs[GLYPH_RACK]},
    {"abcdefghijklmnopqrstuvwxyz", "waypoints", .is_unique = true},
    {0},
};

static const char *const shipped_kinds[] = {"watchman", "archer",  "dog", "sentry",
                                            "rat",      "captain", NULL};

static const char *const switches[] = {[false] = "off", [true] = "on", NULL};
static const char *const alarms[] = {[ALARM_HUNT] = "hunt", [ALARM_LOSE] = "lose", NULL};
static const char *const starts[] = {[STARTS_SEEDED] = "seeded", [STARTS_FIXED] = "fixed", NULL};

// The adaptive guards may ease off, so they rank with the easy ones.
static const int difficulty_ranks[] = {[EASY] = 0, [ADAPTIVE] = 0, [NORMAL] = 1, [HARD] = 2};
static const int fog_ranks[] = {[false] = 0, [true] = 1};
static const int alarm_ranks[] = {[ALARM_HUNT] = 0, [ALARM_LOSE] = 1};

static const Setting settings[] = {
    [STEALTH_GUARDS] = {"guard", SETTING_LIST, .most = MAX_GUARDS,
                        .form = "KIND WAYPOINT... [FACING]", .walkers = shipped_kinds,
                        .help =
                            "a guard of a shipped kind or of your own, and his round; a waypoint "
                            "is a letter or X,Y"},
    [STEALTH_STONES] = {"stones", SETTING_NUMBER, 0, 99, 3, .help = "stones to throw"},
    [STEALTH_DIFFICULTY] = {"difficulty", SETTING_CHOICE, .fallback = NORMAL,
                            .choices = stealth_difficulty_names, .ranks = difficulty_ranks,
                            .help = "how far guards see and how long they search",
                            .in_launcher = true},
    [STEALTH_KINDS] = {"kind", SETTING_BLOCK, .most = MAX_KINDS, .form = "NAME ... end",
                       .help = "a kind of guard, in the words below; only in a file",
                       .glossaries = stealth_glossaries},
    [STEALTH_HEALTH] = {"health", SETTING_NUMBER, 1, 6,
                        .help =
                            "blows that it takes to fell you; without it, as the difficulty says"},
    [STEALTH_SMOKE] = {"smoke", SETTING_NUMBER, 0, 99, 0,
                       .help = "smoke bombs, which blind guards"},
    [STEALTH_DARTS] = {"darts", SETTING_NUMBER, 0, 99, 0,
                       .help = "darts, which put a guard to sleep"},
    [STEALTH_SHOES] = {"shoes", SETTING_NUMBER, 0, 999, 0,
                       .help = "running steps that soft shoes make silent"},
    [STEALTH_SMOKE_TURNS] = {"smoke-turns", SETTING_NUMBER, 1, 99, 8,
                             .help = "how long smoke hangs"},
    [STEALTH_SLEEP_TURNS] = {"sleep-turns", SETTING_NUMBER, 1, 99, 15,
                             .help = "how long a dart lasts"},
    [STEALTH_FOG] = {"fog", SETTING_CHOICE, .choices = switches, .ranks = fog_ranks,
                     .help = "hides the guards that you can neither see nor hear"},
    [STEALTH_HEARING] = {"hearing", SETTING_NUMBER, 2, 15, 12,
                         .help = "in fog, the steps within which you hear a guard"},
    [STEALTH_ALARM] = {"alarm", SETTING_CHOICE, .choices = alarms, .ranks = alarm_ranks,
                       .help = "whether a hostile guard hunts you, or ends the game"},
    [STEALTH_DAWN] = {"dawn", SETTING_NUMBER, 1, 9999,
                      .help = "the turn on which the game is lost; without it, none"},
    [STEALTH_STARTS] = {"starts", SETTING_CHOICE, .choices = starts,
                        .help =
                            "whether guards begin where the seed says, or at their first waypoint"},
    {0},
};

enum { BRAIN_RUSH, BRAIN_DAREDEVIL, BRAIN_GHOST };

static const Brain brains[] = {
    [BRAIN_RUSH] = {"rush", "Runs the shortest way and ignores the guards.",
                    stealth_choose_as_rush},
    [BRAIN_DAREDEVIL] = {"daredevil",
                         "Walks straight in until it is spotted, then escapes as the ghost would.",
                         stealth_choose_as_daredevil},
    [BRAIN_GHOST] = {"ghost", "Plans through space and time around the cones that it predicts.",
                     stealth_choose_as_ghost},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ARROW, "step; a held key stops short of being seen"},
    {'.', "wait a turn"},
    {'m', "sneak, or run: twice as fast, but loud"},
    {'g', "aim a stone"},
    {'1', "aim a smoke bomb"},
    {'2', "aim a sleep dart"},
    {PRESS_ENTER, "throw, when aiming; a click also walks towards a tile"},
    {'e', "knock out an unaware guard from behind"},
    {'y', "stop when a node of the inspected guard's mind runs: pick the next node"},
    {'Y', "pick the node before"},
    {0},
};

static const char *const steps[] = {
    [NORTH] = "north", [EAST] = "east", [SOUTH] = "south", [WEST] = "west", NULL};
static const char *const gaits[] = {[false] = "sneak", [true] = "run", NULL};

static const Action actions[] = {
    {ACT_STEP, NULL, ACTION_MOVE, "take a step", {{ARGUMENT_CHOICE, steps}}},
    {ACT_GAIT,
     NULL,
     ACTION_MOVE,
     "choose a gait; running is twice as fast, but loud",
     {{ARGUMENT_CHOICE, gaits}},
     .free = true},
    {ACT_THROW, "throw", ACTION_MOVE, "throw a stone at a tile", {{ARGUMENT_POINT}}},
    {ACT_KNOCK_OUT,
     "knockout",
     ACTION_MOVE,
     "knock out an unaware guard from behind",
     {{ARGUMENT_POINT}}},
    {ACT_SMOKE, "smoke", ACTION_MOVE, "throw a smoke bomb at a tile", {{ARGUMENT_POINT}}},
    {ACT_DART, "dart", ACTION_MOVE, "put a guard to sleep with a dart", {{ARGUMENT_POINT}}},
    {0},
};

static const Goals goals = {
    {{"unseen", "no guard ever glimpses you", stealth_went_unseen},
     {"gentle", "nobody is laid out", stealth_felled_nobody}},
    stealth_explain_score,
    .effort = stealth_turns_taken,
    .effort_unit = "turns",
};

static const Belonging belongings[] = {
    {"health", STEALTH_HEALTH, .first = 4, .least = 1},
    {"stones", STEALTH_STONES, .first = 3},
    {"smoke", STEALTH_SMOKE},
    {"darts", STEALTH_DARTS},
    {"soft steps", STEALTH_SHOES},
    {0},
};

static const Ware wares[] = {
    {"bandage", "Mends one point of health.", STEALTH_HEALTH, 1, .price = 25},
    {"stones", "Draw a guard off, or put out a lamp.", STEALTH_STONES, 2, .price = 10},
    {"smoke bomb", "Key 1: for 8 turns no guard sees through the cloud.", STEALTH_SMOKE, 1,
     .price = 15},
    {"sleep dart", "Key 2: any guard sleeps for 15 turns, and forgets you.", STEALTH_DARTS, 1,
     .price = 25},
    {"soft shoes", "Run for 30 steps without a sound.", STEALTH_SHOES, 30, .price = 15},
    {0},
};

static const RunRules run = {"house", stealth_generate_stage, belongings, stealth_carry, wares,
                             "loot"};

const Game stealth_game = {
    .name = "stealth",
    .title = "Stealth",
    .pitch = "Steal the loot and slip away from guards whose senses, beliefs and decisions you can "
             "read.",
    .topics = "senses, trees, utility",
    .emblem = &stealth_glyphs[GLYPH_THIEF],
    .goal = "Take every $ and reach E, keeping out of the guards' cones.",
    .rules = "Guards move only when you do, and a cross marks each step that they would see. They "
             "see further into lamplight, and not through doors. Sneak beside low cover, or step "
             "into a hiding place while nobody is watching.\n"
             "A glimpse only makes a guard stare. If he is sure, he shouts and gives chase: run, "
             "break his line of sight, then sneak. He searches where you are likeliest to be, and "
             "in time gives up.\n"
             "A stone draws the nearest guard, breaks a lamp, or hurts whoever it hits. Guards "
             "tire of decoys, remember where you hid, and raise the alarm at a body. Dogs smell "
             "you even in hiding, but open no doors.\n"
             "Some levels give more. No guard sees through smoke. A dart puts anyone to sleep for "
             "a while, and you can step past him. Soft shoes make so many running steps silent.",
    .scoring =
        "100 for each piece of loot; for getting out, 200 more, 25 for each point of health, "
        "300 less the turns taken, 300 if never seen and 100 if nobody was laid out",
    .layer_help = {[LAYER_PATHS] = "guards' routes, and the autopilot's plan with its waits",
                   [LAYER_FIELD] = "where guards believe you are",
                   [LAYER_VIEW] = "cones, noise and light",
                   [LAYER_THOUGHTS] =
                       "the autopilot's plan, or a guard's tree, scores, states, plan or steering"},
    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .brains = brains,
    .glyphs = stealth_glyphs,
    .effects = stealth_effects,
    .goals = &goals,
    .is_puzzle = stealth_is_puzzle,
    .run = &run,
    .default_brain = BRAIN_GHOST,
    .least_size = {3, 1},
    .most_size = {256, 256},
    .pace = PACE_TURNS,
    .tick_milliseconds = 160,
    .has_agents = true,
    .play_layers = LAYER_BIT(LAYER_VIEW) | LAYER_BIT(LAYER_FIELD),
    .generate = stealth_generate,
    .furnish = stealth_furnish,
    .validate = stealth_validate,
    .open = stealth_open,
    .apply = stealth_apply,
    .step = stealth_step,
    .refresh = stealth_refresh,
    .audit = stealth_audit,
    .open_mind = stealth_open_mind,
    .interpret = stealth_interpret,
    .open_view = stealth_open_view,
    .draw = stealth_draw,
    .locate = stealth_locate,
    .halts = stealth_halts,
    .focus = stealth_focus,
    .xray = stealth_xray,
    .scoring_edition = stealth_scoring_edition,
    .fingerprint = stealth_state_fingerprint,
    .spell_out = stealth_spell_out,
    .terrain = stealth_terrain,
    .observe = stealth_observe,
    .post_mortem = stealth_post_mortem,
    .supply = stealth_supply,
    .report = stealth_report,
};
