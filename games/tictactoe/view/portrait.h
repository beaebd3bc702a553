// How to show the choice of a brain that grows no tree. The thought always has its choice made.
#ifndef TICTACTOE_VIEW_PORTRAIT_H
#define TICTACTOE_VIEW_PORTRAIT_H

#include "engine/scene.h"
#include "tictactoe/brains/mind.h"

typedef struct {
    void (*draw_panel)(Scene *scene, const TictactoeMind *thought);
    void (*draw_field)(Board *board, const TictactoeMind *thought); // optional
    // The steps of its x-ray before the choice. One draws on the board, and says what it did.
    int (*count_steps)(const TictactoeMind *thought);
    void (*draw_step)(Scene *scene, const TictactoeMind *thought, int step);
} Portrait;

#endif
