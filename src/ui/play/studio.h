// The play screen with no terminal and no clock: autopilots pose, and are drawn on a canvas.
#ifndef UI_PLAY_STUDIO_H
#define UI_PLAY_STUDIO_H

#include "ui/play/play_state.h"

// It must not be moved once open.
typedef struct {
    App app; // with no terminal, scores or library
    Play play;
    Canvas canvas;
} Studio;

// False if the level is refused, and then there is nothing to close.
bool studio_open(Studio *studio, const Setup *setup, Size size, Medium medium, Problems *problems);
void studio_close(Studio *studio);

// Plays on to the tick, where the brains decide. Returns the tick reached, which is an earlier one
// if the game ends first.
int64_t studio_go_to(Studio *studio, int64_t tick);
// Likewise, to the first tick at which the games of a race differ.
int64_t studio_go_to_difference(Studio *studio);
// How many agents there are to inspect now, besides the autopilot.
int studio_count_agents(Studio *studio);
// `agent` is as in a View.
void studio_inspect(Studio *studio, int agent);
// Opens what `x` would. NULL, or why there is nothing.
const char *studio_open_xray(Studio *studio);
// With so much of the last tick's movement, up to PHASES. The canvas lasts until the next drawing.
const Canvas *studio_draw(Studio *studio, int phase);

#endif
