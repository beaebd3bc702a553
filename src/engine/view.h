// How the player is looking at a game. None of this is in the timeline.
#ifndef ENGINE_VIEW_H
#define ENGINE_VIEW_H

#include "engine/input.h"
#include "engine/picture/figure.h"
#include "engine/picture/legend.h"
#include "engine/world.h"

typedef struct {
    int won, lost, drawn;
} Tally;

enum { AGENT_AUTOPILOT = -1 }; // only in a game that `has_agents`

// What one frame leaves for the next.
typedef struct {
    Point camera; // the first visible tile
    Legend legend;
    Trails *trails;
} Afterimage;

struct View {
    const Game *game;
    Layers layers;
    Point cursor;
    bool cursor_in_use; // moved since the autopilot took over, so it is shown and followed
    bool pointing;      // the mouse put it there, so the board must not scroll away beneath it
    int tool;           // from 0
    int agent;          // the inspected one, from 0, or AGENT_AUTOPILOT; may be past the last
    bool aiming;        // gives a cursor to a game that has none, until Esc
    bool hint;          // the player asked to see the brain's intent
    bool zoomed_out;
    Afterimage *kept;
    Tally tally;  // of the games finished on this level in this sitting
    void *memory; // from the game's `open_view`; drawing may keep previews here
    Arena arena;
};

void view_open(View *view, const World *world);
void view_close(View *view);
bool view_has_cursor(const View *view, const Game *game);
// The first letter of each is its key.
extern const char *const layer_names[LAYER_COUNT];
// False unless every letter is a layer's.
bool layers_read(const char *letters, Layers *layers);

// Whether the panel and the x-ray are about the autopilot, which must then have decided.
bool view_inspects_autopilot(const View *view, const Game *game);
// `number` is as users give it: from 1, or 0 for the autopilot.
void view_inspect(View *view, const Game *game, int number);
// Moves on to another of so many agents, or to the autopilot.
void view_inspect_next(View *view, const Game *game, int agents, int step);
// Turns to the autopilot as it takes over, and away when it stops.
void view_follow_autopilot(View *view, const Game *game, bool autopilot);
// Moves the cursor or picks a tool as the key asks, then lets the game turn it into a command.
Command view_interpret(View *view, const World *world, Input input);

static inline bool view_shows(const View *view, Layer layer) {
    return view->layers & LAYER_BIT(layer);
}

#endif
