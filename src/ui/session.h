// One level being played against the clock, by one contestant or, in a race, two.
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "engine/level_source.h"
#include "engine/match.h"
#include "engine/view.h"
#include "ui/screen.h"
#include "ui/ticker.h"

enum { MOST_CONTESTANTS = 2 };

// How the first game is first shown.
typedef struct {
    int64_t tick; // the autopilot plays up to here
    Layers layers;
    bool has_layers; // or else the usual ones are on
} Opening;

// What to play.
typedef struct {
    LevelSource source;
    uint64_t seed;
    bool seed_is_fixed; // the user chose it, so restarting keeps it
    const Brain
        *brains[MOST_CONTESTANTS]; // NULL first for the game's default; a second makes it a race
    bool autopilot, paused;
    Opening opening;
} Setup;

// One board, with its own game.
typedef struct {
    Match match;
    Timeline timeline;
    View view;
} Contestant;

// Zeroed, it has no level yet.
typedef struct {
    Setup setup; // `autopilot`, `paused` and the brains follow the player's keys
    Level level;
    Contestant contestants[MOST_CONTESTANTS];
    int contestant_count;
    Ticker ticker;
    Screen *screen; // kept alive while a brain thinks; may be NULL
} Session;

// Starts a game in place of the present one, which goes on if the level cannot be loaded.
bool session_start(Session *session, const Setup *setup, Problems *problems);
void session_close(Session *session);

// The tick of the contestant that has gone furthest.
int64_t session_tick_count(const Session *session);
// Every contestant's game is over, or has stalled under the autopilot.
bool session_is_finished(const Session *session);
// Whether ticks come by themselves now, if nothing is paused.
bool session_wants_ticks(const Session *session);

// One tick for every contestant. False if a search was cancelled.
bool session_tick(Session *session);
// The autopilots play, whoever has the controls, until the tick, the end, a cancelled search or
// the deadline. False if only the deadline stopped them.
bool session_seek(Session *session, int64_t tick, Microseconds deadline);
// Runs the ticks that are due, for a moment at most. False if a search was cancelled.
bool session_run_ticks(Session *session);
// Lets the brains choose, so that their plans can be drawn.
bool session_think(Session *session);

// Each is false if there is nowhere to go.
bool session_back(Session *session, int ticks);
bool session_replay(Session *session);
bool session_undo(Session *session);

#endif
