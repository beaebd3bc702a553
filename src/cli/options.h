// The command line, parsed.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/option_table.h"
#include "cli/subcommand.h"
#include "engine/level/level_source.h"

enum { EXIT_INVALID = 1, EXIT_USAGE = 2, MAX_BRAINS = 256, MOST_JOBS = 64 };

struct Options {
    int given;          // OPTION_ bits; OPTION_ASCII is also set outside a UTF-8 locale
    char *const *words; // the arguments that follow the command's name
    int word_count;
    const char *brains[MAX_BRAINS];
    int brain_count;
    uint64_t seed; // a fresh one unless given
    int64_t games, max_ticks, jobs;
    int64_t at, until, xray, agent;
    bool asked_for_ascii; // by the option, and not only by the locale
    int64_t move_time;    // in milliseconds
    const char *bot_log, *record;
    Layers layers;
    Size screen;
    const char *format;
    const char *type;
    LevelSource source;          // holds the --KEY VALUE settings
    Override own[MAX_OVERRIDES]; // the options of a game's subcommands
    int own_count;
};

// False after a message on standard error.
bool options_parse(Options *options, int argc, char **argv);
// False, after a message, if an option was given that the command does not take.
bool options_allow(const Options *options, const Subcommand *command);
// False, after a message, if --games would count past the last seed.
bool options_have_seeds_enough(const Options *options);
// Whether a setting may repeat, as the lines of a list.
bool options_is_list(const char *key);
// The last value given for one of a subcommand's own options, or NULL.
const char *options_value(const Options *options, const char *name);
// False after a message, unless the option's value is a whole number of at least `least`.
bool options_read_count(const char *name, const char *text, int64_t least, int64_t *count);

// Prints "gridwit: ..." on standard error, with any user's text made safe. Returns EXIT_USAGE.
PRINTF_LIKE(1) int usage_error(const char *format, ...);

#endif
