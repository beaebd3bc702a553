// Hurrying a game on to the tick of --at, or a race to its first difference.
#ifndef UI_PLAY_ROUNDS_PLAY_SEEK_H
#define UI_PLAY_ROUNDS_PLAY_SEEK_H

#include "ui/play/play_state.h"

// Follows the round's `seek`, and clears it on arriving, at the end of the game, or when a search
// is cancelled. False if the deadline came first.
bool play_seek(Play *play, Microseconds deadline);

#endif
