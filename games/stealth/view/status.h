// The lines above and below the board.
#ifndef STEALTH_VIEW_STATUS_H
#define STEALTH_VIEW_STATUS_H

#include "engine/scene.h"
#include "stealth/rules/state.h"

void stealth_draw_status(Pen *pen, const StealthState *game);
void stealth_draw_keys(Scene *scene, const StealthState *game);
void stealth_write_verdict(Scene *scene, const StealthState *game);

#endif
