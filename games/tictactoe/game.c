// Tic-tac-toe as the engine sees it.
#include "tictactoe/cli/solve.h"
#include "tictactoe/levels.h"
#include "tictactoe/tiles.h"
#include "tictactoe/view.h"
#include "tictactoe/xray.h"

static const TileKind tiles[] = {
    {"X", "a mark of the first player"},
    {"O", "a mark of the second; X is to move unless there is one more X"},
    {0},
};

static const char *const sides[] = {"x", "o", NULL};
static const char *const players[] = {"random", "easy",  "minimax", "alphabeta",
                                      "master", "human", NULL};

static const Setting settings[] = {
    [SETTING_K] = {"k", SETTING_NUMBER, 1, MOST_SIDE, 0,
                   .help = "marks in a row that win; by default 3, 4 or 5, to suit the board"},
    [SETTING_SIDE] = {"side", SETTING_CHOICE, .fallback = -1, .choices = sides,
                      .help = "your marks; by default those of the player to move"},
    [SETTING_OPPONENT] = {"opponent", SETTING_CHOICE, .fallback = PLAYER_MASTER, .choices = players,
                          .help = "who plays the other side", .in_launcher = true},
    [SETTING_WITHIN] = {"within", SETTING_NUMBER, 1, MOST_TILES / 2 + 1, 0,
                        .help = "makes a puzzle, lost unless you win in this many moves"},
    {0},
};

static const Action actions[] = {
    {ACTION_PLACE, "place", ACTION_MOVE, "place a mark"},
    {ACTION_OPPONENT, "opponent", ACTION_MOVE, "next opponent: a brain, or a person", .free = true,
     .lasting = true, .assists = true},
    {ACTION_SIDE, "side", ACTION_MOVE, "swap sides", .free = true, .lasting = true,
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

static char terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void observe(const World *world, int seat, Json *json) {
    (void)seat;
    const TicTacToe *game = world->self;
    if (game->move_count)
        json_text(json, "move", marks_name(&game->marks, tictactoe_last_move(game)).text);
    else
        json_null(json, "move");
}

static void report(const World *world, Json *json) {
    const TicTacToe *game = world->self;
    json_text(json, "side", sides[game->side]);
    json_text(json, "opponent", players[game->opponent]);
}

const Game tictactoe_game = {
    .name = "tictactoe",
    .title = "Tic-tac-toe",
    .pitch =
        "From 3x3 to five in a row. Minimax values every move, and you can walk down its tree.",
    .goal = "Get a row of your marks across, down or diagonally before your opponent does.",
    .rules =
        "X and O take turns to mark an empty tile, and X starts. The first to get k or more in "
        "a row, across, down or diagonally, wins. A full board is a draw.\n"
        "In a puzzle you must win within the moves allowed.\n"
        "Values are for the player to move. [ and ] switch between that player's search and "
        "the one behind the last move.",
    .scoring = "0 for a loss, 1 for a draw, and for a win 2 plus the tiles left empty",
    .layer_help = {"the best line for both sides", "the value of every move", "threats and forks",
                   "the game tree"},

    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .subcommands = tictactoe_subcommands,
    .brains = tictactoe_brains,
    .glyphs = tictactoe_glyphs,

    .default_brain = PLAYER_MASTER,
    .least_size = {LEAST_SIDE, LEAST_SIDE},
    .most_size = {MOST_SIDE, MOST_SIDE},
    .pace = PACE_TURNS,
    .tick_milliseconds = 700,
    .has_cursor = true,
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
    .tile_cells = tiles_cells,
    .xray = tictactoe_record_xray,
    .terrain = terrain,
    .observe = observe,
    .report = report,
};
