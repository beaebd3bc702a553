#include "engine/game.h"
#include "duel/brains/hugger.h"
#include "duel/brains/master/master.h"
#include "duel/brains/mcts.h"
#include "duel/brains/post_mortem.h"
#include "duel/brains/random.h"
#include "duel/brains/territory.h"
#include "duel/level/generate.h"
#include "duel/level/validate.h"
#include "duel/rules/audit.h"
#include "duel/rules/commands.h"
#include "duel/rules/goals.h"
#include "duel/rules/observation.h"
#include "duel/rules/tick.h"
#include "duel/view/controls.h"
#include "duel/view/draw.h"
#include "duel/view/glyphs.h"
#include "duel/view/recording.h"
#include "duel/view/view.h"

static const TileKind tiles[] = {
    {"#", "wall", &duel_glyphs[DUEL_GLYPH_WALL]},
    {"1", "your start", &duel_glyphs[DUEL_GLYPH_CYCLE_1], .is_unique = true},
    {"2", "the rival's start", &duel_glyphs[DUEL_GLYPH_CYCLE_2], .is_unique = true},
    {0},
};

static const char *const players[] = {"random", "hugger", "territory", "mcts",
                                      "master", "human",  NULL};
static const int player_ranks[] = {1, 2, 3, 4, 5, 0}; // a second person may be yourself
static const char *const trails[] = {"forever", "snake", NULL};
static const char *const ways[] = {"north", "east", "south", "west", NULL};

static const Setting settings[] = {
    [DUEL_SETTING_OPPONENT] = {"opponent", SETTING_CHOICE, .fallback = DUEL_TERRITORY,
                               .choices = players, .help = "who steers player 2",
                               .ranks = player_ranks, .in_launcher = true},
    [DUEL_SETTING_TRAIL] = {"trail", SETTING_CHOICE, .fallback = DUEL_TRAIL_FOREVER,
                            .choices = trails, .help = "light cycles, or snakes that eat and grow"},
    {0},
};

static const Action actions[] = {
    {DUEL_STEER,
     NULL,
     ACTION_MOVE,
     "turn that way, after any turns that are waiting",
     {{ARGUMENT_CHOICE, ways}}},
    {DUEL_CANCEL, "cancel", ACTION_MOVE, "drop the turns that are waiting", .free = true},
    {DUEL_OPPONENT,
     "opponent",
     ACTION_OPTION,
     "choose who steers player 2",
     {{ARGUMENT_CHOICE, players}},
     .free = true,
     .lasting = true,
     .assists = true},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ARROW, "steer; a second person has wasd"},
    {'m', "next opponent: a brain, or a person"},
    {PRESS_BACKSPACE, "drop waiting turns"},
    {0},
};

static const Brain brains[] = {
    [DUEL_RANDOM] = {"random", "Goes any way that is not a crash.", duel_choose_random},
    [DUEL_HUGGER] = {"hugger", "Follows walls, which wastes little room but gives the rest away.",
                     duel_choose_hugger},
    [DUEL_TERRITORY] = {"territory", "Keeps the most tiles that it can reach first.",
                        duel_choose_territory},
    [DUEL_MCTS] = {"mcts", "Plays thousands of short random games, and follows those that it wins.",
                   duel_choose_mcts},
    [DUEL_MASTER] = {"master",
                     "Searches ahead for the best territory, then fills its room to the last tile.",
                     duel_choose_master},
    {0},
};

const Game duel_game = {
    .name = "duel",
    .title = "Duel",
    .pitch = "Light cycles, or snake against snake. Wall in a brain, a bot or a friend before they "
             "do it to you.",
    .topics = "territory, MCTS",
    .goal = "You are 1. Steer with the arrows, and leave 2 with nowhere to go.",
    .rules =
        "Both players move one tile a tick, at the same moment. The first to run into a wall or a "
        "trail loses.\n"
        "A light cycle's trail stays for ever. A snake's tail follows it, and it grows by three "
        "for each food and by one in every five moves.\n"
        "If both crash at once it is a draw, unless one snake is the longer: that one wins.\n"
        "Quick turns are all taken, in order. With two people, 1 has the arrows and 2 has wasd.",
    .scoring = "the moves made, plus 100000 for a win or 50000 for a draw",
    .layer_help = {[LAYER_PATHS] = "the moves that it expects of both",
                   [LAYER_FIELD] = "the tiles that each reaches first, and the frontier",
                   [LAYER_VIEW] = "chokepoints, and the chambers behind them",
                   [LAYER_THOUGHTS] = "how each move scored, and the search's tree"},

    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .brains = brains,
    .glyphs = duel_glyphs,
    .effects = duel_effects,
    .goals = &duel_goals,
    .emblem = &duel_glyphs[DUEL_GLYPH_EMBLEM],

    .default_brain = DUEL_MASTER,
    .least_size = {4, 4},
    .most_size = {DUEL_MOST_SIDE, DUEL_MOST_SIDE},
    .pace = PACE_REFLEX,
    .edge_is_wall = true,
    .tick_milliseconds = 130,
    .watch_layers = LAYER_BIT(LAYER_FIELD),
    .plan_layers = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS),

    .generate = duel_generate,
    .furnish = duel_furnish,
    .validate = duel_validate,
    .open = duel_open,
    .apply = duel_apply,
    .step = duel_step,
    .audit = duel_audit,
    .seating = duel_seating,
    .open_mind = duel_open_mind,
    .interpret = duel_interpret,
    .open_view = duel_open_view,
    .draw = duel_draw,
    .locate = duel_locate,
    .focus = duel_focus,
    .xray = duel_xray,
    .fingerprint = duel_fingerprint,
    .terrain = duel_terrain,
    .observe = duel_observe,
    .post_mortem = duel_post_mortem,
};
