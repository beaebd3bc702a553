// The autopilot trying a level behind the scenes, a moment at a time, so that no key waits for it.
#ifndef UI_EDITOR_TRYOUT_H
#define UI_EDITOR_TRYOUT_H

#include "engine/picture/pen.h"
#include "engine/rehearsal.h"
#include "ui/screen.h"

enum { TRYOUT_MOST_TICKS = 50000 };

// Zeroed, there is none. It must not be moved once started.
typedef struct {
    Rehearsal rehearsal;
    bool is_started, is_done;
    char verdict[120]; // the game's own words, once it is over
    Microseconds next_report;
} Tryout;

// Ends any earlier one. There is none if the level is refused.
void tryout_start(Tryout *tryout, const LevelSource *source, Screen *screen);
void tryout_stop(Tryout *tryout);
// Returns when it wants more time.
Microseconds tryout_run(Tryout *tryout, Screen *screen);
void tryout_write(const Tryout *tryout, Pen *pen);

#endif
