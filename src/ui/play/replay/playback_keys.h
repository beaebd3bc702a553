// The keys and the mouse in a replay, where they differ from play.
#ifndef UI_PLAY_REPLAY_PLAYBACK_KEYS_H
#define UI_PLAY_REPLAY_PLAYBACK_KEYS_H

#include "ui/play/play_state.h"

// False if the press means what it does in play.
bool playback_take(Play *play, Press press);

#endif
