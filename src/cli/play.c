// The commands that open the screen: the launcher, a game, a race and the demo.
#include "cli/play.h"
#include "cli/choice.h"
#include "ui/program.h"
#include "ui/terminal/signals.h"

int open_screen(App app, const Setup *setup, const Options *options) {
    char trouble[PROGRAM_TROUBLE_BYTES];
    bool ran = program_run(app, setup, options->given & OPTION_ASCII, trouble);
    if (trouble[0])
        usage_error("%s", trouble);
    signals_pass_on();
    return ran ? EXIT_SUCCESS : EXIT_USAGE;
}

static int open_game(const Options *options, int contestants) {
    Choice choice;
    Setup setup = choice_setup(options);
    int status = EXIT_USAGE;
    if (choice_make(&choice, options, contestants)) {
        choice_cast(&choice, contestants > 1, &setup);
        status = open_screen((App){APP_GAME}, &setup, options);
    }
    choice_free(&choice);
    return status;
}

int run_play(const Options *options) {
    if (options->word_count > 0)
        return open_game(options, 1);
    static const Subcommand launcher = {"the launcher without a game",
                                        .allowed = OPTION_SEED | OPTION_PAUSED};
    if (!options_allow(options, &launcher))
        return EXIT_USAGE;
    Setup setup = choice_setup(options);
    return open_screen((App){APP_LAUNCHER}, &setup, options);
}

int run_race(const Options *options) {
    return open_game(options, MOST_CONTESTANTS);
}

int run_demo(const Options *options) {
    if (options->word_count > 1)
        return usage_error("demo takes at most one game");
    Setup setup = choice_setup(options);
    setup.autopilot = true;
    setup.source.game = options->word_count ? choice_find_game(options->words[0]) : NULL;
    if (options->word_count && !setup.source.game)
        return EXIT_USAGE;
    return open_screen((App){APP_DEMO}, &setup, options);
}
