// A player who presses keys at random, for property tests and fuzzers.
#ifndef TESTS_MONKEY_H
#define TESTS_MONKEY_H

#include "engine/match.h"
#include "engine/view.h"

// One key, click or tick. Returns the refusal, if a command was refused.
const char *monkey_move(Match *match, View *view, Random *random, Command *sent);
// One of the game's actions with any arguments, which now and then are just out of range.
Command monkey_command(const World *world, Random *random);

#endif
