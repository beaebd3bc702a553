// The program's own options. The parser and --help both read this table.
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

// One bit for each option, so that a command can list those that it takes.
enum {
    OPTION_AUTO = 1 << 0,
    OPTION_BRAIN = 1 << 1,
    OPTION_SEED = 1 << 2,
    OPTION_PAUSED = 1 << 3,
    OPTION_ASCII = 1 << 4,
    OPTION_GAMES = 1 << 5,
    OPTION_MAX_TICKS = 1 << 6,
    OPTION_JSON = 1 << 7,
    OPTION_TRACE = 1 << 8,
    OPTION_HELP = 1 << 9,
    OPTION_VERSION = 1 << 10,
    OPTION_SETTING = 1 << 11,
    OPTION_OWN = 1 << 12,
    OPTION_AT = 1 << 13,
    OPTION_LAYERS = 1 << 14,
    OPTION_AGENT = 1 << 15,
    OPTION_XRAY = 1 << 16,
    OPTION_SCREEN = 1 << 17,
    OPTION_FORMAT = 1 << 18,
    OPTION_UNTIL = 1 << 19,
    OPTION_FIRST_DIFFERENCE = 1 << 20,
    OPTION_JOBS = 1 << 21,
    OPTION_CONTESTANTS = 1 << 22, // a setting with two values
    OPTION_TYPE = 1 << 23,
    OPTION_MOVE_TIME = 1 << 24,
    OPTION_BOT_LOG = 1 << 25,
    OPTION_DAILY = 1 << 26,
    OPTION_RECORD = 1 << 27,
};

typedef struct {
    const char *name; // NULL ends the table
    int bit;
    const char *form; // of its value; NULL if it takes none
    const char *help;
} KnownOption;

extern const KnownOption option_table[];

#endif
