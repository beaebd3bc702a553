#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/check.h"
#include "cli/edit.h"
#include "cli/help.h"
#include "cli/list.h"
#include "cli/play.h"
#include "cli/print.h"
#include "cli/render.h"
#include "cli/sim.h"
#include "cli/tour.h"
#include "engine/catalog.h"

#define QUOTED(text) #text
#define QUOTED_VALUE(macro) QUOTED(macro)

enum {
    LEVEL_OPTIONS = OPTION_SEED | OPTION_SETTING,
    BRAIN_OPTIONS = OPTION_BRAIN | OPTION_MOVE_TIME | OPTION_BOT_LOG,
    SCREEN_OPTIONS =
        LEVEL_OPTIONS | BRAIN_OPTIONS | OPTION_AUTO | OPTION_PAUSED | OPTION_AT | OPTION_LAYERS,
    RACE_OPTIONS = SCREEN_OPTIONS | OPTION_CONTESTANTS | OPTION_FIRST_DIFFERENCE,
    RENDER_OPTIONS =
        RACE_OPTIONS | OPTION_AGENT | OPTION_XRAY | OPTION_SCREEN | OPTION_FORMAT | OPTION_UNTIL,
    SIM_OPTIONS = LEVEL_OPTIONS | BRAIN_OPTIONS | OPTION_AUTO | OPTION_GAMES | OPTION_MAX_TICKS |
                  OPTION_JSON | OPTION_TRACE | OPTION_CONTESTANTS | OPTION_JOBS,
};

static const Subcommand subcommands[] = {
    {"demo", run_demo, OPTION_SEED | OPTION_AUTO | OPTION_PAUSED},
    {"race", run_race, RACE_OPTIONS},
    {"render", run_render, RENDER_OPTIONS},
    {"sim", run_sim, SIM_OPTIONS},
    {"list", run_list, OPTION_JSON},
    {"print", run_print, LEVEL_OPTIONS},
    {"check", run_check,
     LEVEL_OPTIONS | BRAIN_OPTIONS | OPTION_MAX_TICKS | OPTION_JOBS | OPTION_GAMES | OPTION_JSON},
    {"edit", run_edit, OPTION_TYPE | OPTION_SETTING},
    {"tour", run_tour, 0},
    {"help", run_help, 0},
    {0},
};

static const Subcommand *find_in(const Subcommand *table, const char *name) {
    for (; table && table->name; table++)
        if (strcmp(table->name, name) == 0)
            return table;
    return NULL;
}

static const Subcommand *find_subcommand(const char *name) {
    const Subcommand *command = find_in(subcommands, name);
    for (int index = 0; index < catalog_count && !command; index++)
        command = find_in(catalog[index].game->subcommands, name);
    return command;
}

static int run(Options *options) {
    static const Subcommand play = {"play", run_play, SCREEN_OPTIONS};
    const Subcommand *command = options->word_count ? find_subcommand(options->words[0]) : NULL;
    if (command) {
        options->words++;
        options->word_count--;
    } else {
        command = &play;
    }
    if (options->given & OPTION_HELP)
        return command->run == run_tour ? run_tour_help(options) : run_help(options);
    if (options->given & OPTION_VERSION) {
        puts("gridwit " QUOTED_VALUE(GRIDWIT_VERSION));
        return EXIT_SUCCESS;
    }
    return options_allow(options, command) ? command->run(options) : EXIT_USAGE;
}

int main(int argc, char **argv) {
    bool unicode = text_start();
    signal(SIGXFSZ, SIG_IGN); // a file size limit is then an error like a full disk
    Options options;
    if (!options_parse(&options, argc, argv))
        return EXIT_USAGE;
    if (!unicode)
        options.given |= OPTION_ASCII;
    int status = run(&options);
    if (fflush(stdout) != 0 || ferror(stdout))
        return usage_error("cannot write the output: %s", strerror(errno));
    return status;
}
