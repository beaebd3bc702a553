// What the parts of the screen share: the inspected guard, and what each next step would bring.
#ifndef STEALTH_VIEW_VIEW_H
#define STEALTH_VIEW_VIEW_H

#include "engine/picture/paint.h"
#include "stealth/rules/state.h"
#include "stealth/view/forecast.h"

typedef enum {
    STEP_BLOCKED,
    STEP_SAFE,
    STEP_HEARD,
    STEP_GLIMPSED,
    STEP_SEEN,
    STEP_HURT,
    STEP_LOST
} Prospect;

typedef struct {
    int guard, node; // none if the node is 0
    int ran_turn;
    char notice[200];
} Breakpoint;

typedef struct {
    StealthState *copy; // to try steps in, and to borrow workspaces from while drawing
    uint64_t revision;  // of the world that the prospects are for
    Prospect steps[FOUR_WAYS], waiting;
    Forecast forecast;
    Breakpoint breakpoint;
    int missile;              // the action that is being aimed
    bool walking;             // towards the tile last clicked
    uint64_t balked_revision; // of the world in which a click's first step was too risky to take
} StealthView;

static inline bool stealth_is_risky(Prospect prospect) {
    return prospect == STEP_GLIMPSED || prospect == STEP_SEEN || prospect == STEP_HURT ||
           prospect == STEP_LOST;
}

static inline Command stealth_aimed_command(const View *view) {
    return (Command){((const StealthView *)view->memory)->missile, view->cursor};
}

void stealth_open_view(const World *world, View *view);
// The view's copy, made equal to the game around the thief.
StealthState *stealth_preview_copy(const StealthState *game, const View *view);
// Plays each step, and a wait, through the real rules.
const StealthView *stealth_preview(const World *world, const View *view);

// The inspected guard's index, or AGENT_AUTOPILOT, as it also is in a level with no guards and
// while the fog hides him.
int stealth_inspected(const StealthState *game, const View *view);
bool stealth_inspects_the_unknown(const StealthState *game, const View *view);
const Forecast *stealth_foretell(const Scene *scene, int guard);
// The rim of a sound: the last tiles at which it can be heard.
void stealth_draw_earshot(Scene *scene, Point source, int loudness);
Point stealth_focus(const Scene *scene);

#endif
