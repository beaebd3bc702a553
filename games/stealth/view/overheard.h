// What the thief has overheard two guards say, and what that tells him.
#ifndef STEALTH_VIEW_OVERHEARD_H
#define STEALTH_VIEW_OVERHEARD_H

#include "engine/picture/pen.h"
#include "stealth/rules/state.h"

// False, with nothing written, if he has overheard nothing lately.
bool stealth_draw_overheard(Pen *pen, const StealthState *game);

#endif
