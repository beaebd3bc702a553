// The loop that runs the launcher and the play screen alike: work, draw, sleep until a key or the
// next tick. While a brain thinks, the same keys and drawing are served from inside its budget.
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "ui/terminal/terminal.h"

// What a press has left for `work` to do.
typedef enum {
    LEFT_NOTHING,
    LEFT_WAITING, // it follows when the search under way is done
    LEFT_URGENT,  // it cancels that search
} Leftover;

typedef struct {
    void *self;
    void (*draw)(void *self, Canvas *canvas);
    // May be called in mid-search, so it must leave the world alone.
    Leftover (*take)(void *self, Press press);
    // Does what is due, briefly unless a brain thinks, and returns when more will be.
    Microseconds (*work)(void *self);

    bool changed; // set this to be drawn with the next frame
    bool closed;  // set this to leave

    Terminal *terminal;
    Canvas canvas;
    bool owes_answer; // to a key: draw at once
    bool owes_work;   // a key came in mid-search: act on it before reading another
    bool cancelling;
    Microseconds next_frame, next_look, work_began;
    Press last_press;
    Microseconds last_press_time;
} Screen;

void screen_run(Screen *screen, Terminal *terminal);
// A budget's `keep_going`, whose context is the screen.
bool screen_keep_going(void *screen);
// Writes over the bottom row until the next frame, before work that cannot be interrupted.
void screen_announce(Screen *screen, const char *words);

#endif
