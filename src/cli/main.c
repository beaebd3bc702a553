#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/help.h"

#define QUOTED(text) #text
#define QUOTED_VALUE(macro) QUOTED(macro)

static void drop_first_word(Options *options) {
    options->words++;
    options->word_count--;
}

static int run(Options *options) {
    if (options->word_count > 0 && strcmp(options->words[0], "help") == 0) {
        drop_first_word(options);
        options->given |= OPTION_HELP;
    }
    if (options->given & OPTION_HELP)
        return run_help(options);
    if (options->given & OPTION_VERSION) {
        puts("gridwit " QUOTED_VALUE(GRIDWIT_VERSION));
        return EXIT_SUCCESS;
    }
    const Subcommand *command = options->word_count ? commands_find(options->words[0]) : NULL;
    if (command)
        drop_first_word(options);
    else
        command = commands_at(0);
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
