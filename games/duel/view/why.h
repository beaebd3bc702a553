// The line under the board: the autopilot's next move and its reason, or a word to the player.
#ifndef DUEL_VIEW_WHY_H
#define DUEL_VIEW_WHY_H

#include "duel/view/view.h"

void duel_write_next(Scene *scene, const DuelThought *thought);
void duel_write_advice(Scene *scene);

#endif
