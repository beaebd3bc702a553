// The play screen, for one game, a race or the demo. play.c keeps time, play_rounds.c starts and
// ends games, play_seek.c skips ahead, play_keys.c and play_pointer.c read the player,
// play_orders.c acts on what they asked, and play_picture.c draws.
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/app.h"

// Returns when the player leaves, with `setup` as it then stands. False if the level is refused.
bool play_run(App *app, Setup *setup, Problems *problems);

#endif
