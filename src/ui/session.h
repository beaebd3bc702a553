// One level being played against the clock, by one contestant or, in a race, two.
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "engine/level/level_source.h"
#include "engine/match.h"
#include "engine/record/game_file.h"
#include "engine/run/run.h"
#include "engine/view.h"
#include "ui/play/race/contrast.h"
#include "ui/play/replay/playback.h"
#include "ui/screen.h"
#include "ui/ticker.h"

enum { MOST_CONTESTANTS = 2 };

// How the first game is first shown.
typedef struct {
    int64_t tick;       // the autopilot plays up to here, or the file is wound to it
    bool at_difference; // or, in a race, up to where the two first differ
    Layers layers;
    bool has_layers;    // or else the usual ones are on
    int agent;          // to inspect, from 1; 0 leaves the usual one
    const char *notice; // may be NULL
    // Optional: a game to play back, in place of the setup's level and seed. It must outlive the
    // screen.
    const GameFile *file;
    bool has_tick; // or else the file opens at its own moment
    bool resumes;  // the file is the player's own saved game, to go on with
} Opening;

// What to play.
typedef struct {
    LevelSource source;
    uint64_t seed;
    bool seed_is_fixed; // the user chose it, so restarting keeps it
    const Brain
        *brains[MOST_CONTESTANTS]; // NULL first for the game's default; a second makes it a race
    const Brain *bot;              // optional: the key for the next brain comes round to it again
    bool autopilot, paused;
    Opening opening;
    Run run;                 // of which this is a stage; zeroed if there is none
    const char *record_path; // optional: a file that follows the latest game
    bool is_unscored;        // a draft or a lesson, which is nobody's level
    bool has_rival_source;   // the second contestant has another level, or other values of the
                             // settings
    LevelSource rival_source;
} Setup;

// One board, with its own game.
typedef struct {
    Match match;
    Timeline timeline;
    View view;
    ContestantLabel label;
} Contestant;

// Zeroed, it has no level yet.
typedef struct {
    Setup setup;       // `autopilot`, `paused` and the brains follow the player's keys
    Level level;       // the first contestant's
    Level rival_level; // the second's, if it has a source of its own
    Contrast contrast;
    Contestant contestants[MOST_CONTESTANTS];
    int contestant_count;
    Ticker ticker;
    Playback playback;
    const char *halt; // why the game has just paused or slowed, until the screen has said so
    Screen *screen;   // kept alive while a brain thinks; may be NULL
} Session;

// Starts a game in place of the present one, which goes on if the level cannot be loaded.
bool session_start(Session *session, const Setup *setup, Problems *problems);
void session_close(Session *session);

// What tells a contestant of a race from the other: its brain, its level or a setting.
const char *session_label(const Session *session, int contestant);
// Whether a player could tell the two games of a race apart.
bool session_differs(const Session *session);

// The tick of the contestant that has gone furthest.
int64_t session_tick_count(const Session *session);
// Every contestant's game is over, or has stalled under the autopilot; or a replay is at its end.
bool session_is_finished(const Session *session);
// Whether the autopilot has the controls or, in a replay, had them at this point.
bool session_shows_autopilot(const Session *session);
// Whether ticks come by themselves now, if nothing is paused.
bool session_wants_ticks(const Session *session);

// Call when the world has been moved by other means than these.
void session_follow_pace(Session *session);

// One tick for every contestant. False if a search was cancelled.
bool session_tick(Session *session);
// One tick by the autopilots, whoever has the controls. False if their games have ended, or a
// search was cancelled.
bool session_tick_by_autopilot(Session *session);
// Runs the ticks that are due, for a moment at most. False if a search was cancelled.
bool session_run_ticks(Session *session);
// Lets the brains choose, so that their plans can be drawn.
bool session_think(Session *session);

// Each is false if there is nowhere to go.
bool session_back(Session *session, int ticks);
bool session_replay(Session *session);
bool session_jump(Session *session, int64_t tick); // in a replay
bool session_undo(Session *session);

#endif
