// What has the keys on the play screen. Modes stack: help may lie over the x-ray, and that over a
// result card, and closing one uncovers the next.
#ifndef UI_PLAY_MODE_H
#define UI_PLAY_MODE_H

#include <stdbool.h>

typedef enum {
    MODE_GAME, // when nothing is open
    MODE_RESULT,
    MODE_CONFIRM, // a key that would lose or cost something waits to be pressed again
    MODE_SAVE,
    MODE_XRAY,
    MODE_HELP,
    MODE_COUNT,
} Mode;

// Zeroed, nothing is open.
typedef struct {
    Mode open[MODE_COUNT]; // the lowest first
    int count;
} ModeStack;

Mode mode_on_top(const ModeStack *stack);
bool mode_is_open(const ModeStack *stack, Mode mode);
// Whether any open mode stops the game's clock.
bool mode_holds_the_game(const ModeStack *stack);

void mode_open(ModeStack *stack, Mode mode);
// For what opens by itself, and must not take the keys from what the player has opened.
void mode_open_beneath(ModeStack *stack, Mode mode);
void mode_close(ModeStack *stack, Mode mode);

#endif
