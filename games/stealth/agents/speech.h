// What guards say. A line comes from what its speaker knows, and changes nothing.
#ifndef STEALTH_AGENTS_SPEECH_H
#define STEALTH_AGENTS_SPEECH_H

#include "stealth/rules/state.h"

typedef enum {
    LINE_GLIMPSE,
    LINE_HEARD,
    LINE_HEARD_STEPS,
    LINE_HEARD_AGAIN,
    LINE_NOT_FOOLED,
    LINE_ONLY_A_STONE,
    LINE_ONLY_A_RAT,
    LINE_NOTHING,
    LINE_SPOTTED,
    LINE_COMING,
    LINE_KEEP_WATCH,
    LINE_LOST_HIM,
    LINE_TAKE_EXIT,
    LINE_OLD_HIDEOUT,
    LINE_FOUND_HIDING,
    LINE_GIVE_UP,
    LINE_BODY,
    LINE_HURT,
    LINE_HELP,
    LINE_RELOAD,
    LINE_SQUEAK,
    LINE_COUNT,
} Line;

enum { LINE_BYTES = 32 };

void stealth_say(Actor actor, Line line);
// Writes what he has said within the last few turns; false if nothing.
bool stealth_quote(const StealthState *game, const Guard *guard, int turns, char words[LINE_BYTES]);

#endif
