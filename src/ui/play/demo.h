// The demo's director: when to change the layers, the speed and the game.
#ifndef UI_PLAY_DEMO_H
#define UI_PLAY_DEMO_H

#include "ui/session.h"

typedef struct {
    const Game *only; // NULL for all games in turn
    int64_t games_shown;
    int act; // a game is shown in a few acts, each with its own layers and speed
    Microseconds next_act;
} Demo;

typedef enum { DEMO_CARRY_ON, DEMO_NEXT_GAME } DemoCue;

// Completes `setup`, which may name a game, for the first showing.
void demo_open(Demo *demo, Setup *setup);
// `due` comes in as when the game's result has been shown for long enough, and goes out as when to
// call again. May change the session's speed and `layers`, or fill in `next`.
DemoCue demo_direct(Demo *demo, Session *session, Microseconds *due, Layers *layers, Setup *next);

#endif
