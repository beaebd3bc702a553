// Where the launcher was left, kept from one run of the program to the next:
//
//     game CHOSEN-GAME
//     GAME ENTRY
//
// A game has a line only if its chosen entry is not the one that it would open on anyway. A
// bookmark is a convenience, so whatever cannot be read or written is passed over in silence.
#ifndef UI_LAUNCHER_BOOKMARK_H
#define UI_LAUNCHER_BOOKMARK_H

#include "ui/launcher/launcher_state.h"

void bookmark_follow(Launcher *launcher);
void bookmark_place(const Launcher *launcher);

#endif
