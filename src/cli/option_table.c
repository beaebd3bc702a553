#include "cli/option_table.h"

#include <stddef.h>

const KnownOption option_table[] = {
    {"auto", OPTION_AUTO, NULL, "start with the autopilot playing"},
    {"brain", OPTION_BRAIN, "NAME", "which autopilot; 'exec:COMMAND' is a bot of your own"},
    {"seed", OPTION_SEED, "N", "the same level, seed and commands give the same game"},
    {"daily", OPTION_DAILY, NULL, "the day's game: the seed is today's date in UTC"},
    {"record", OPTION_RECORD, "PATH", "write the game file; for sim, a folder gets one a game"},
    {"paused", OPTION_PAUSED, NULL, "start paused"},
    {"at", OPTION_AT, "TICK", "open at that tick of a game file, or of the autopilot's game"},
    {"first-difference", OPTION_FIRST_DIFFERENCE, NULL, "open where two games first differ"},
    {"layers", OPTION_LAYERS, "pfvt", "which of paths, field, view and thoughts are on, if any"},
    {"agent", OPTION_AGENT, "N", "inspect that agent, from 1; 0 is the autopilot"},
    {"xray", OPTION_XRAY, "STEP", "that step of the x-ray, from 1"},
    {"screen", OPTION_SCREEN, "WxH", "from 60x18 to 500x200; by default 80x24"},
    {"format", OPTION_FORMAT, "NAME", "text (the default), ansi, svg or cast (asciicast 2)"},
    {"until", OPTION_UNTIL, "TICK", "film up to 10,000 ticks, as cast or animated svg"},
    {"games", OPTION_GAMES, "N", "play N games, on seeds counting up from --seed"},
    {"max-ticks", OPTION_MAX_TICKS, "N", "stop there, with the result timeout"},
    {"jobs", OPTION_JOBS, "N", "share the work among N processes, up to 64"},
    {"json", OPTION_JSON, NULL, "print JSON Lines"},
    {"trace", OPTION_TRACE, NULL, "print JSON Lines, with a line for every tick"},
    {"move-time", OPTION_MOVE_TIME, "MS", "for a bot's reply: 1,000 by default, 5 s more to start"},
    {"bot-log", OPTION_BOT_LOG, "FILE", "add the bots' standard error to this file"},
    {"type", OPTION_TYPE, "GAME", "the game of a new level"},
    {"ascii", OPTION_ASCII, NULL, "7-bit glyphs only"},
    {"help", OPTION_HELP, NULL, "alone, or after a game or a command"},
    {"version", OPTION_VERSION, NULL, "print the version"},
    {0},
};
