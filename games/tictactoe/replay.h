// The x-ray: a search going down the tree and backing its values up, with α and β.
#ifndef TICTACTOE_REPLAY_H
#define TICTACTOE_REPLAY_H

#include "engine/scene.h"

const char *tictactoe_record_replay(const Scene *scene, Xray *xray);
void tictactoe_draw_replay(Scene *scene);

#endif
