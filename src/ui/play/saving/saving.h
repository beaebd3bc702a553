// Keeping the game that is being played on disk: for Continue, for --record, and as a best's
// replay. None of this may be called in mid-search.
#ifndef UI_PLAY_SAVING_SAVING_H
#define UI_PLAY_SAVING_SAVING_H

#include "ui/play/play_state.h"

// Whether leaving now would keep the game for Continue.
bool saving_is_wanted(const Play *play);
// Saves what has changed, if it is time, and clears a game that has ended. Returns when to call
// again.
Microseconds saving_run(Play *play);
// The same, however lately it was done.
void saving_catch_up(Play *play);
// Likewise, and waits for the disk. Returns 0, or the errno that the game could not be saved for.
int saving_finish(Play *play);
// Takes the game off the disk, and saves it no more.
void saving_abandon(Play *play);
// Call last. Leaves the app a word on where the game is, or why it is not.
void saving_close(Play *play);

void saving_keep_best(Play *play, const Record *record);
// The present moment, under a name of the player's. Returns 0 or an errno.
int saving_write_moment(Play *play, const char *path);

#endif
