// What a game's `draw` is given: things to look at, and places to draw. At 80x24:
//
//     TITLE  Level name   status
//     board: 26x18 tiles beside the panel, 40x18 without   │ panel: 26 columns or more
//     why, in one row or two
//     tools, if the game has any and a person is playing
//     legend of the glyphs on the board                      layer switches
//     keys                                               Tab, help and quit
//
// A larger screen gets larger tiles. A board too wide for the panel to stand beside it gets the
// panel underneath, if there are rows to spare. Any pen may have less room than this or none, as
// in the launcher and in a race.
#ifndef ENGINE_SCENE_H
#define ENGINE_SCENE_H

#include "engine/mind.h"
#include "engine/picture/board.h"
#include "engine/picture/pen.h"
#include "engine/view.h"
#include "engine/xray.h"

// See next.h.
typedef struct {
    bool is_set;
    Point at;
    char sign[8], word[TAG_COLUMNS];
} NextMark;

// A lesson's question. Until it is answered, the Next mark is withheld.
typedef struct {
    bool is_on_board, is_answered;
    Point guess, answer;
} Quiz;

struct Scene {
    const World *world;
    const View *view;
    // The autopilot, even while a person plays. It chooses before the picture is drawn, so its
    // plan is the one about to be followed. Trust that plan only while it is `decided`.
    const Mind *mind;
    const Mind *rival; // the brain in the other seat; NULL until it has had a turn
    const Mind *bot; // the one on show, which the engine draws: the game sees an idle mind instead
    const char *names[MOST_SEATS]; // of the autopilot, and of a guest in the second seat or NULL
    bool autopilot;
    const Xray *xray; // while set, draw its `shown` step, and say in `why` what that step did

    const Quiz *quiz;         // in a lesson
    const NextMark *recorded; // in a replay: what really comes next, in place of the game's mark
    bool wants_key;           // room for the legend, if the panel is tall
    int phase;                // how much of the last tick's movement to show, up to PHASES

    Board board; // the cursor is added afterwards
    Pen status;  // about 45 columns
    Pen panel;   // the thoughts layer; it has no room while that is off
    Pen why;     // the Next line; or, when no AI is on show, what Enter would do
    Pen tools;
    Pen keys; // about 54 columns: the game's own keys, first what Enter would do here
    Pen key;  // the legend's place under a tall panel; not the game's to write in

    NextMark next;
    int agents;                     // set this to how many can be inspected
    const char *empty[LAYER_COUNT]; // set these to say why a layer has nothing to show
    char verdict[200];              // set this when the game is over: how it ended, in a sentence
};

#endif
