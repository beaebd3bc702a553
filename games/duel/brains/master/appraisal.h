// What a position is worth to the master.
#ifndef DUEL_BRAINS_MASTER_APPRAISAL_H
#define DUEL_BRAINS_MASTER_APPRAISAL_H

#include "duel/brains/mind.h"

enum {
    DUEL_TILE_WORTH = 10,    // of a tile in the open
    DUEL_MOST_GUESS = 25000, // any score beyond is the end of the game
    DUEL_WIN_WORTH = 30000,  // less the moves until then
};

// How far behind it must be to prefer a draw, by the survey of the position that it moves from.
int duel_draw_price(const DuelSurvey *survey);
// Of a game that has ended.
int duel_final_worth(const DuelMind *mind, Outcome outcome, int draw_price);
// Of the field as it stands: the difference between the two territories. Outside the window it is
// only a bound.
int duel_appraise(DuelMind *mind, Window window, int draw_price);

#endif
