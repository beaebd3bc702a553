// Brains by the names that the command line gives them. This is the only place that makes a bot,
// so no file can start a program.
#ifndef CLI_ROSTER_H
#define CLI_ROSTER_H

#include "cli/options.h"

typedef struct {
    int64_t milliseconds; // for a bot's reply
    int log;              // for their standard error, or -1
    Brain **bots;
    int bot_count;
    Arena arena;
} Roster;

// False after a message. Either way it must be closed, which is the end of its brains.
bool roster_open(Roster *roster, const Options *options);
void roster_close(Roster *roster);

// One of the game's brains, or a bot. NULL after a message.
const Brain *roster_find(Roster *roster, const Game *game, const char *name);
// Makes a guest of an --opponent that names a bot. The game need not be known yet.
void roster_invite(Roster *roster, LevelSource *source);
// False after a message, if the source has a guest that the game cannot seat.
bool roster_admits(const Game *game, const LevelSource *source);
// For the screen: "exec:python3 bots/mine.py" becomes "mine.py".
void roster_shorten_names(Roster *roster);

#endif
