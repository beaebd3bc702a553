#include "ui/play/mode.h"

Mode mode_on_top(const ModeStack *stack) {
    return stack->count > 0 ? stack->open[stack->count - 1] : MODE_GAME;
}

bool mode_is_open(const ModeStack *stack, Mode mode) {
    for (int index = 0; index < stack->count; index++)
        if (stack->open[index] == mode)
            return true;
    return false;
}

bool mode_holds_the_game(const ModeStack *stack) {
    return mode_is_open(stack, MODE_SAVE) || mode_is_open(stack, MODE_XRAY) ||
           mode_is_open(stack, MODE_HELP);
}

void mode_open(ModeStack *stack, Mode mode) {
    mode_close(stack, mode);
    stack->open[stack->count++] = mode;
}

void mode_open_beneath(ModeStack *stack, Mode mode) {
    mode_close(stack, mode);
    for (int index = stack->count++; index > 0; index--)
        stack->open[index] = stack->open[index - 1];
    stack->open[0] = mode;
}

void mode_close(ModeStack *stack, Mode mode) {
    int kept = 0;
    for (int index = 0; index < stack->count; index++)
        if (stack->open[index] != mode)
            stack->open[kept++] = stack->open[index];
    stack->count = kept;
}
