#include "cli/commands.h"

#include <string.h>

#include "cli/check.h"
#include "cli/edit.h"
#include "cli/list.h"
#include "cli/play.h"
#include "cli/print.h"
#include "cli/render.h"
#include "cli/sim/sim.h"
#include "cli/tour.h"
#include "engine/catalog.h"

enum {
    LEVEL_OPTIONS = OPTION_SEED | OPTION_DAILY | OPTION_SETTING,
    BRAIN_OPTIONS = OPTION_BRAIN | OPTION_MOVE_TIME | OPTION_BOT_LOG,
    SCREEN_OPTIONS =
        LEVEL_OPTIONS | BRAIN_OPTIONS | OPTION_AUTO | OPTION_PAUSED | OPTION_AT | OPTION_LAYERS,
    RACE_OPTIONS = SCREEN_OPTIONS | OPTION_CONTESTANTS | OPTION_FIRST_DIFFERENCE,
    RENDER_OPTIONS =
        RACE_OPTIONS | OPTION_AGENT | OPTION_XRAY | OPTION_SCREEN | OPTION_FORMAT | OPTION_UNTIL,
    CHECK_OPTIONS =
        LEVEL_OPTIONS | BRAIN_OPTIONS | OPTION_GAMES | OPTION_MAX_TICKS | OPTION_JOBS | OPTION_JSON,
    SIM_OPTIONS = CHECK_OPTIONS | OPTION_AUTO | OPTION_TRACE | OPTION_CONTESTANTS | OPTION_RECORD,
};

static const Subcommand own[] = {
    {"play",
     run_game,
     SCREEN_OPTIONS | OPTION_RECORD,
     {{"GAME [LEVEL]", "play, or watch with --auto"}, {"FILE", "open a saved game or a level"}},
     .about = "The word `play` may be left out. A game file is played back, and you can take over "
              "at any tick. With --daily the level is `random`, unless you name one."},
    {"run",
     run_run,
     LEVEL_OPTIONS,
     {{"GAME", "new levels, ever harder, until you lose"}},
     .about = "The autopilot has won each level before you get it. A setting holds for the whole "
              "run.",
     .write_names = run_write_games},
    {"tour",
     run_tour,
     0,
     {{"[LESSON...]", "short lessons in game AI"}},
     .about = "Each has a question. A LESSON is a file or a name below; with none, the tour takes "
              "all of these in turn.",
     .write_names = tour_write_lessons},
    {"demo",
     run_demo,
     OPTION_SEED | OPTION_AUTO | OPTION_PAUSED,
     {{"[GAME]", "autopilots, level after level"}}},
    {"race",
     run_race,
     RACE_OPTIONS,
     {{"GAME [LEVEL]", "two brains side by side"}},
     .about = "It compares whatever is given twice: --brain, a level or a setting. With nothing "
              "given twice, the default brain meets the next weaker one."},
    {"sim",
     run_sim,
     SIM_OPTIONS,
     {{"GAME [LEVEL...]", "autopilots' games, with no terminal"}},
     .about = "It plays every combination of the levels, brains and values of a setting that it is "
              "given. The level `all` is every shipped one."},
    {"render",
     run_render,
     RENDER_OPTIONS,
     {{"GAME [LEVEL]", "a picture or a film of a game"},
      {"FILE", "the same of a saved game or a level"}},
     .about = "It needs no terminal. Whatever is given twice is drawn as a race."},
    {"edit",
     run_edit,
     OPTION_TYPE | OPTION_SETTING,
     {{"FILE", "the level editor"}},
     .about = "A new file takes --type, and may take --size."},
    {"check",
     run_check,
     CHECK_OPTIONS,
     {{"FILE...", "verify levels and saved games"}},
     .about = "It reports every error in a level, and lets the autopilot try a valid one, or with "
              "--games every brain. It replays a game file against the checks in it. The exit "
              "status is 1 if a file has a fault."},
    {"print", run_print, LEVEL_OPTIONS, {{"GAME NAME", "a level or a block, as text to change"}}},
    {"list", run_list, OPTION_JSON, {{"[GAME]", "games, levels and brains"}}},
    {0},
};

const Subcommand *commands_at(int index) {
    for (int table = 0; table <= catalog_count; table++)
        for (const Subcommand *command = table == 0 ? own : catalog[table - 1].game->subcommands;
             command && command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

const Subcommand *commands_find(const char *name) {
    const Subcommand *command;
    for (int index = 0; (command = commands_at(index)); index++)
        if (strcmp(command->name, name) == 0)
            break;
    return command;
}
