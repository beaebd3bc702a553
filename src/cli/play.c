// The commands that open the screen: the launcher, a game, a run, a race and the demo.
#include "cli/play.h"
#include "cli/choice.h"
#include "cli/recording.h"
#include "engine/catalog.h"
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
    if (contestants > 1 ? choice_make(&choice, options, contestants)
                        : choice_make_or_replay(&choice, options, 1)) {
        choice_cast(&choice, contestants > 1, &setup);
        status = open_screen((App){APP_GAME}, &setup, options);
    }
    choice_free(&choice);
    return status;
}

int run_game(const Options *options) {
    if (options->word_count > 0)
        return options->record && !recording_prepare_file(options->record) ? EXIT_USAGE
                                                                           : open_game(options, 1);
    static const Subcommand launcher = {"the launcher without a game",
                                        .allowed = OPTION_SEED | OPTION_PAUSED};
    if (!options_allow(options, &launcher))
        return EXIT_USAGE;
    Setup setup = choice_setup(options);
    return open_screen((App){APP_LAUNCHER}, &setup, options);
}

int run_run(const Options *options) {
    if (options->word_count != 1)
        return usage_error("run takes one game, and makes its own levels; see gridwit run --help");
    Setup setup = choice_setup(options);
    setup.source = options->source;
    setup.source.game = choice_find_game(options->words[0]);
    if (!setup.source.game)
        return EXIT_USAGE;
    Run trial;
    Problems problems = {0};
    if (run_begin(&trial, &setup.source, setup.seed, &problems))
        return open_screen((App){APP_RUN}, &setup, options);
    problems_print(&problems, "", stderr);
    return EXIT_USAGE;
}

void run_write_games(Pen *pen) {
    pen_print(pen, INK_PLAIN, "\nGames that have runs\n");
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        if (shelf->game->run)
            pen_print(pen, INK_PLAIN, "  %s\n", shelf->game->name);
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
