// Why a move was made, and how a game ended, in plain words.
#ifndef TICTACTOE_VIEW_WHY_H
#define TICTACTOE_VIEW_WHY_H

#include "tictactoe/view/view.h"

// The Next mark and line of a thought that has a choice.
void tictactoe_announce(Scene *scene, const TictactoeMind *thought);
void tictactoe_draw_why(Scene *scene, const TictactoeMind *thought);
void tictactoe_tell_ending(const World *world, const Review *review, char *text, size_t size);

#endif
