// What each key means on the play screen. Nothing here changes the world: it leaves an Order.
#ifndef UI_PLAY_CONTROLS_PLAY_KEYS_H
#define UI_PLAY_CONTROLS_PLAY_KEYS_H

#include "ui/play/play_state.h"

// The screen's `take`, whose `self` is the Play.
Leftover play_take(void *self, Press press);

#endif
