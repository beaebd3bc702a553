// A sign of life for a slow command: one line on standard error, if that is a terminal.
//
// A timer draws it, so it keeps moving in the middle of any search and costs the search nothing.
#ifndef CLI_HEARTBEAT_H
#define CLI_HEARTBEAT_H

#include "core/text.h"
#include "engine/match.h"

// The first beat comes after a second. False if there is no terminal to show it on.
bool heartbeat_start(void);
// What the beats say from now on, in a few words of the program's own.
PRINTF_LIKE(1) void heartbeat_say(const char *format, ...);
// As match_run, with beats that add the brain and the tick to `doing`.
void heartbeat_run_match(Match *match, int64_t last_tick, const char *doing);
// Wipes the line, and keeps quiet until there is something new to say.
void heartbeat_clear(void);
// Call before each line of a stream of results: clears, unless the stream goes to a file.
void heartbeat_make_way(void);

#endif
