// Aiming a stone, a smoke bomb or a dart: where it could go, and what it would do there.
#ifndef STEALTH_VIEW_AIM_H
#define STEALTH_VIEW_AIM_H

#include "engine/scene.h"
#include "stealth/rules/state.h"

// Where the cursor starts.
Point stealth_first_aim(const StealthState *game, int missile);
void stealth_draw_aim(Scene *scene, const StealthState *game);
void stealth_explain_aim(Pen *pen, const StealthState *game, const View *view);

#endif
