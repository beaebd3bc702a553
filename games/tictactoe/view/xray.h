// The x-ray: a search going down the tree and backing its values up, with α and β.
#ifndef TICTACTOE_VIEW_XRAY_H
#define TICTACTOE_VIEW_XRAY_H

#include "engine/scene.h"

const char *tictactoe_xray(const Scene *scene, Xray *xray);
void tictactoe_draw_xray(Scene *scene);

#endif
