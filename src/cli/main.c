#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/commands.h"

#define QUOTED(text) #text
#define QUOTED_VALUE(macro) QUOTED(macro)

enum {
    LEVEL_OPTIONS = OPTION_SEED | OPTION_SETTING,
    SCREEN_OPTIONS = LEVEL_OPTIONS | OPTION_BRAIN | OPTION_AUTO | OPTION_PAUSED,
    SIM_OPTIONS = LEVEL_OPTIONS | OPTION_BRAIN | OPTION_AUTO | OPTION_GAMES | OPTION_MAX_TICKS |
                  OPTION_JSON | OPTION_TRACE,
};

typedef struct {
    const char *name;
    int (*run)(const Options *options);
    int allowed;
} Subcommand;

static const Subcommand subcommands[] = {
    {"demo", command_demo, OPTION_SEED | OPTION_AUTO | OPTION_PAUSED},
    {"race", command_race, SCREEN_OPTIONS},
    {"sim", command_sim, SIM_OPTIONS},
    {"list", command_list, OPTION_JSON},
    {"check", command_check, LEVEL_OPTIONS | OPTION_MAX_TICKS},
    {"solve", command_solve, OPTION_JSON | OPTION_ALGO | OPTION_NODES | OPTION_SEED},
    {"path", command_path, OPTION_JSON | OPTION_ALGO | OPTION_SCEN},
    {"help", command_help, 0},
};

static int run(Options *options) {
    static const Subcommand play = {"play", command_play, SCREEN_OPTIONS};
    const Subcommand *command = &play;
    for (int index = 0; index < COUNT_OF(subcommands) && options->word_count > 0; index++)
        if (strcmp(options->words[0], subcommands[index].name) == 0)
            command = &subcommands[index];
    if (command != &play) {
        options->words++;
        options->word_count--;
    }
    if (options->given & OPTION_HELP)
        return command_help(options);
    if (options->given & OPTION_VERSION) {
        puts("gridwit " QUOTED_VALUE(GRIDWIT_VERSION));
        return EXIT_SUCCESS;
    }
    return options_allow(options, command->allowed, command->name) ? command->run(options)
                                                                   : EXIT_USAGE;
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
