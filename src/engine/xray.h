// The x-ray: a search, rerun by the same routine on the same inputs and recorded step by step.
#ifndef ENGINE_XRAY_H
#define ENGINE_XRAY_H

#include "core/budget.h"
#include "engine/game.h"
#include "engine/picture/board.h"

enum { XRAY_MAX_STEPS = 1 << 20 };

enum {
    XRAY_BEGIN,     // a search over tiles starts; earlier XRAY_EXPAND steps leave the picture
    XRAY_EXPAND,    // `tile` is taken from the frontier, having been reached from `from`
    XRAY_FIRST_OWN, // games number their own kinds from here
};

typedef struct {
    uint8_t kind;
    uint8_t depth; // stepping over skips the deeper steps that follow
    bool landmark; // a cutoff, a goal or a better route: the player can run to the next one
    Tile tile, from;
    int32_t values[3]; // the game's own, such as g and h, or a value with α and β
} XrayStep;

struct Xray {
    char title[64];            // "A* of watchman A"
    const char *landmark_name; // "cutoff"; NULL for a plain "highlight"
    XrayStep *steps;
    int count;
    int shown;     // the step on screen
    bool cut;      // the search went on past XRAY_MAX_STEPS
    Budget budget; // for a rerun that takes long
    Arena arena;   // freed on leaving the x-ray
    void *memory;  // anything else that the game needs to draw the steps
};

// What xray_paint_expansions draws; ends with a zeroed row.
extern const Glyph xray_glyphs[];

// False when full.
bool xray_add(Xray *xray, XrayStep step);
void xray_free(Xray *xray);
// Shows a later step: the next that is no deeper than this one, or the next landmark.
void xray_step_over(Xray *xray);
void xray_run_to_landmark(Xray *xray);
// The tiles expanded up to the step shown, as arrows to where each came from, and the newest.
void xray_paint_expansions(Board *board, const Xray *xray);

#endif
