// Leaving the play screen by a key. The game is saved, and the player is asked only if something
// would be lost: this game, or the saved one whose place it takes.
#ifndef UI_PLAY_SAVING_PLAY_LEAVING_H
#define UI_PLAY_SAVING_PLAY_LEAVING_H

#include "ui/play/play_state.h"

// Carries out ORDER_LEAVE.
void play_leave(Play *play, Order order);

#endif
