// A word of the command line, such as `sim`. A game may have a table of its own.
#ifndef CLI_SUBCOMMAND_H
#define CLI_SUBCOMMAND_H

#include "engine/game.h"
#include "engine/picture/pen.h"

enum { MOST_USAGES = 2, MOST_OWN_OPTIONS = 4 };

typedef struct Options Options;

// A line of --help.
typedef struct {
    const char *form, *help;
} Usage;

// An option that takes a value, which `options_value` gives.
typedef struct {
    const char *name, *form, *help; // "nodes", "N", "the search budget"
} OwnOption;

struct Subcommand {
    const char *name;
    int (*run)(const Options *options); // returns the program's exit status
    int allowed;                        // OPTION_ bits
    Usage usages[MOST_USAGES];          // what follows its name
    OwnOption options[MOST_OWN_OPTIONS];
    const char *about;             // optional: more for its own --help
    void (*write_names)(Pen *pen); // optional: and then the names that it takes
};

#endif
