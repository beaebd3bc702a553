// Tic-tac-toe as the engine sees it.
#include "tictactoe/brains/learner/learner.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/brains/post_mortem.h"
#include "tictactoe/cli/gomocup.h"
#include "tictactoe/cli/subcommands.h"
#include "tictactoe/level/generate.h"
#include "tictactoe/level/validate.h"
#include "tictactoe/rules/audit.h"
#include "tictactoe/rules/commands.h"
#include "tictactoe/rules/goals.h"
#include "tictactoe/rules/observation.h"
#include "tictactoe/rules/tick.h"
#include "tictactoe/view/controls.h"
#include "tictactoe/view/draw.h"
#include "tictactoe/view/glyphs.h"
#include "tictactoe/view/view.h"
#include "tictactoe/view/xray.h"

static const TileKind tiles[] = {
    {"X", "a mark of the first player", &tictactoe_glyphs[GLYPH_X]},
    {"O", "a mark of the second; X is to move unless there is one more X",
     &tictactoe_glyphs[GLYPH_O]},
    {0},
};

// The two plain searches are perfect on 3x3 but see little on a large board, so they rank low.
static const int player_ranks[] = {
    [PLAYER_HUMAN] = 0,  [PLAYER_RANDOM] = 1,  [PLAYER_LEARNER] = 2,   [PLAYER_EASY] = 3,
    [PLAYER_MEDIUM] = 4, [PLAYER_MINIMAX] = 4, [PLAYER_ALPHABETA] = 4, [PLAYER_HARD] = 5,
    [PLAYER_EXPERT] = 6, [PLAYER_MASTER] = 7,
};
static const int goal_ranks[] = {[GOAL_DRAW] = 0, [GOAL_WIN] = 1};

static const Setting settings[] = {
    [SETTING_K] = {"k", SETTING_NUMBER, 1, MOST_SIDE, 0,
                   .help = "marks in a row that win; by default 3, 4 or 5, to suit the board"},
    [SETTING_SIDE] = {"side", SETTING_CHOICE, .fallback = -1, .choices = tictactoe_side_names,
                      .help = "your marks; by default those of the player to move"},
    [SETTING_OPPONENT] = {"opponent", SETTING_CHOICE, .fallback = PLAYER_MASTER,
                          .choices = tictactoe_player_names, .help = "who plays the other side",
                          .ranks = player_ranks, .in_launcher = true},
    [SETTING_WITHIN] = {"within", SETTING_NUMBER, 1, MOST_TILES / 2 + 1, 0,
                        .help = "makes a puzzle, lost unless you win in this many moves"},
    [SETTING_GOAL] = {"goal", SETTING_CHOICE, .fallback = GOAL_WIN, .choices = tictactoe_goal_names,
                      .help = "the least result that clears the level", .ranks = goal_ranks},
    {0},
};

static const Action actions[] = {
    {ACTION_PLACE, "place", ACTION_MOVE, "place a mark", {{ARGUMENT_SQUARE}}},
    {ACTION_OPPONENT,
     "opponent",
     ACTION_OPTION,
     "choose who plays the other side",
     {{ARGUMENT_CHOICE, tictactoe_player_names}},
     .free = true,
     .lasting = true,
     .assists = true},
    {ACTION_SIDE,
     "side",
     ACTION_OPTION,
     "choose your marks",
     {{ARGUMENT_CHOICE, tictactoe_side_names}},
     .free = true,
     .lasting = true,
     .assists = true},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ENTER, "place a mark"},
    {'m', "next opponent: a brain, or a person"},
    {'g', "swap sides"},
    {'e', "down the tree"},
    {PRESS_BACKSPACE, "up the tree"},
    {'<', "previous move in the tree"},
    {'>', "next move in the tree"},
    {0},
};

static const Brain brains[] = {
    [PLAYER_RANDOM] = {"random", "Picks any empty tile.", tictactoe_choose},
    [PLAYER_LEARNER] = {"learner",
                        "Starts knowing nothing, and learns 3x3 from its games with you.",
                        tictactoe_choose, .lore = &learner_lore},
    [PLAYER_EASY] = {"easy", "Sees one move ahead, and often misses a threat.", tictactoe_choose},
    [PLAYER_MEDIUM] = {"medium", "Knows about forks, but its attention slips.", tictactoe_choose},
    [PLAYER_HARD] = {"hard", "Seldom slips, and sometimes sees a forced win in three.",
                     tictactoe_choose},
    [PLAYER_EXPERT] = {"expert", "Follows long runs of threats, and checks its move for traps.",
                       tictactoe_choose},
    [PLAYER_MINIMAX] = {"minimax", "Tries every move and every reply, as deep as it can afford.",
                        tictactoe_choose},
    [PLAYER_ALPHABETA] = {"alphabeta",
                          "Minimax that skips the moves which cannot change its choice.",
                          tictactoe_choose},
    [PLAYER_MASTER] = {"master", "Proves what it can, hunts forced wins, and sets traps.",
                       tictactoe_choose},
    {0},
};

const Game tictactoe_game = {
    .name = "tictactoe",
    .title = "Tic-tac-toe",
    .pitch = "From 3x3 to five in a row: a ladder of rivals, endless puzzles, and a brain that "
             "learns from you.",
    .topics = "minimax, alpha-beta",
    .emblem = &tictactoe_emblem,
    .goal = "Get a row of your marks across, down or diagonally before your opponent does.",
    .rules =
        "X and O take turns to mark an empty tile, and X starts. The first to get k or more in "
        "a row, across, down or diagonally, wins. A full board is a draw.\n"
        "In a puzzle you must win within the moves allowed; the level random is always a new one. "
        "Where best play is a draw, a draw clears the level.\n"
        "[ and ] switch between the search of the player to move and the one behind the last move.",
    .scoring = "0 for a loss, 1 for a draw, and for a win 2 plus the tiles left empty",
    .layer_help = {"the best line for both sides", "the values of the moves that matter",
                   "threats and forks", "the game tree, or the brain's habits or beads"},

    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .subcommands = tictactoe_subcommands,
    .dialect = &gomocup_dialect,
    .brains = brains,
    .glyphs = tictactoe_glyphs,
    .goals = &tictactoe_goals,

    .default_brain = PLAYER_MASTER,
    .least_size = {LEAST_SIDE, LEAST_SIDE},
    .most_size = {MOST_SIDE, MOST_SIDE},
    .pace = PACE_TURNS,
    .tick_milliseconds = 700,
    .must_move = true,
    .has_cursor = true,
    .has_axes = true,
    .plan_layers = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_FIELD) | LAYER_BIT(LAYER_THOUGHTS),

    .generate = tictactoe_generate,
    .validate = tictactoe_validate,
    .open = tictactoe_open,
    .apply = tictactoe_apply,
    .step = tictactoe_step,
    .audit = tictactoe_audit,
    .open_mind = tictactoe_open_mind,
    .seating = tictactoe_seating,
    .interpret = tictactoe_interpret,
    .open_view = tictactoe_open_view,
    .draw = tictactoe_draw,
    .has_panel = tictactoe_has_panel,
    .focus = tictactoe_focus,
    .xray = tictactoe_xray,
    .is_puzzle = tictactoe_is_puzzle,
    .spell_out = tictactoe_spell_out,
    .terrain = tictactoe_terrain,
    .observe = tictactoe_observe,
    .post_mortem = tictactoe_post_mortem,
    .report = tictactoe_report,
};
