// A hash of a game's state that is the same in every release and on every machine: it is made of
// numbers that the rules define, never of how they are stored. Game files hold it, so it is frozen.
#ifndef ENGINE_RECORD_FINGERPRINT_H
#define ENGINE_RECORD_FINGERPRINT_H

#include "engine/record/journal.h"

StateCheck fingerprint_take(const World *world);

#endif
