// A person's keys and clicks, and what each next step would bring.
#ifndef STEALTH_CONTROLS_H
#define STEALTH_CONTROLS_H

#include "stealth/rules.h"

// From best to worst.
typedef enum {
    STEP_BLOCKED,
    STEP_SAFE,
    STEP_HEARD,
    STEP_GLIMPSED,
    STEP_SEEN,
    STEP_HURT,
} Prospect;

// The view's memory.
typedef struct {
    Stealth *copy; // to try steps in, and to borrow workspaces from while drawing
    uint64_t revision;
    bool made;
    bool walking; // towards the tile last clicked
    Prospect steps[FOUR_WAYS], waiting;
} Preview;

extern const Action stealth_actions[];
extern const Binding stealth_bindings[];

void stealth_open_view(const World *world, View *view);
// The view's copy, made equal to the game around the thief.
Stealth *stealth_preview_copy(const Stealth *game, const View *view);
// Plays each step, and a wait, through the real rules.
const Preview *stealth_preview(const World *world, const View *view);
// A guard whom the thief could knock out now, or NULL.
const Guard *stealth_victim(const Stealth *game);
Command stealth_interpret(const World *world, View *view, Input input);

#endif
