// Playing a recorded game back. The moves come from its history; a brain only thinks alongside, so
// that there is something to draw, and is believed only where it chooses what was played.
#ifndef UI_PLAY_REPLAY_PLAYBACK_H
#define UI_PLAY_REPLAY_PLAYBACK_H

#include "core/clock.h"
#include "engine/match.h"

// Off when zeroed.
typedef struct {
    bool is_on;
    bool ends_on_autopilot;
    bool is_in_step;          // the brains have made every recorded choice, from the start
    Microseconds rests_until; // a brain that is slow, and wrong as well, holds nothing up till then
    Microseconds last_thought;
} Playback;

// The next command that the history has for the seat that is to move.
typedef struct {
    Event event; // a tick, if there is no command for a long while
    int ticks;   // that pass first
    int seat;
} ComingMove;

void playback_open(Playback *playback, const Match *match);
bool playback_is_at_end(const Match *match);
// Whether the autopilot had the controls at this point.
bool playback_shows_autopilot(const Playback *playback, const Match *match);
ComingMove playback_coming_move(const Match *match);
// Whether the brain that is on show made the coming move, and has just chosen it again.
bool playback_brain_agrees(const Playback *playback, const Match *match);

// Lets the brains choose. False if a search was cancelled.
bool playback_think(Playback *playback, Match *match);
// False at the end, or if a search was cancelled.
bool playback_tick(Playback *playback, Match *match);
// False if it was there already.
bool playback_jump(Playback *playback, Match *match, int64_t tick);

#endif
