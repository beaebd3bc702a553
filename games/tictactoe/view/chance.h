// The two brains that leave the last word to chance: `random`, and `easy` once its rules have
// spoken.
#ifndef TICTACTOE_VIEW_CHANCE_H
#define TICTACTOE_VIEW_CHANCE_H

#include "engine/scene.h"
#include "tictactoe/brains/mind.h"

bool chance_decides(const TictactoeMind *thought);
// The rest need a thought that has a choice.
void chance_draw_panel(Pen *pen, const TictactoeMind *thought);

// Of `easy`. Its pool is the moves that rank as high as its choice.
bool chance_looks_at_replies(const TictactoeMind *thought);
int chance_count_ranked(const TictactoeMind *thought, int rank);
int chance_pool_size(const TictactoeMind *thought);
void chance_draw_pool(Board *board, const TictactoeMind *thought);

// Of `random`: numbers so many of the empty tiles.
void chance_draw_count(Board *board, const Marks *marks, int count);

#endif
