// Who is playing and who is ahead, the game's own keys, and the verdict.
#ifndef DUEL_VIEW_STATUS_H
#define DUEL_VIEW_STATUS_H

#include "duel/view/view.h"

void duel_write_status(Scene *scene);

#endif
