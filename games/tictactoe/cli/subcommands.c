#include "tictactoe/cli/subcommands.h"

#include "cli/options.h"
#include "tictactoe/cli/forget.h"
#include "tictactoe/cli/serve.h"
#include "tictactoe/cli/solve.h"

const Subcommand tictactoe_subcommands[] = {
    {"solve",
     solve_position,
     OPTION_JSON | OPTION_SEED,
     {{"WxH K [MOVE...]", "value and best move in tic-tac-toe"}},
     {{"algo", "NAME", "minimax, alphabeta or master"}, {"nodes", "N", "the search budget"}}},
    {"gomocup", serve_gomocup, 0, {{"", "be a Gomocup engine of five in a row"}}},
    {"forget",
     forget_lore,
     0,
     {{"", "start the learner of tic-tac-toe afresh"}},
     .about =
         "The file of what it has learnt is renamed to end in .old, in place of any earlier one."},
    {0},
};
