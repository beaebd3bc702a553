// The commands that open the screen: the launcher, a game, a race and the demo.
#include <sys/stat.h>

#include "cli/choice.h"
#include "cli/play.h"
#include "ui/program.h"

int open_screen(App app, const Setup *setup, const Options *options) {
    char trouble[PROGRAM_TROUBLE_BYTES];
    bool ran = program_run(app, setup, options->given & OPTION_ASCII, trouble);
    if (trouble[0])
        usage_error("%s", trouble);
    return ran ? EXIT_SUCCESS : EXIT_USAGE;
}

static int open_chosen_game(const Options *options, int contestants) {
    Choice choice;
    if (!choice_make(&choice, options))
        return EXIT_USAGE;
    const Game *game = choice.level.game;
    level_free(&choice.level);
    if (contestants > choice.brain_count) { // the default brain takes the place that is left
        const Brain *best = &game->brains[game->default_brain];
        choice.brains[choice.brain_count++] =
            choice.brains[0] == best ? game_runner_up(game) : best;
    }
    if (choice.brain_count > contestants)
        return usage_error(
            "too many brains: a game takes one, gridwit race two, and gridwit sim any number");
    Setup setup = choice_setup(options);
    setup.source = choice.source;
    setup.autopilot |= contestants > 1;
    for (int contestant = 0; contestant < contestants; contestant++)
        setup.brains[contestant] = choice.brains[contestant];
    return open_screen((App){APP_GAME}, &setup, options);
}

// The level is loaded again at every start, so one that comes down a pipe must be kept.
static int open_game(const Options *options, int contestants) {
    Options kept = *options;
    Arena arena = {0};
    struct stat status;
    const char *cause,
        *last = options->word_count > 0 ? options->words[options->word_count - 1] : "";
    bool is_pipe = stat(last, &status) == 0 && S_ISFIFO(status.st_mode);
    kept.source.text = is_pipe ? text_read_file(last, &arena, &cause) : NULL;
    int result = is_pipe && !kept.source.text ? usage_error("cannot read %s: %s", last, cause)
                                              : open_chosen_game(&kept, contestants);
    arena_free(&arena);
    return result;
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
