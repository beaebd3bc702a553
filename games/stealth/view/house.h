// The house and everyone in it.
#ifndef STEALTH_VIEW_HOUSE_H
#define STEALTH_VIEW_HOUSE_H

#include "engine/picture/board.h"
#include "stealth/rules/state.h"

void stealth_draw_house(Board *board, const StealthState *game);
// Fog and smoke.
void stealth_draw_air(Board *board, const StealthState *game);
void stealth_draw_cloud(Board *board, const StealthState *game, Point centre);
void stealth_draw_people(Board *board, const StealthState *game);
// With his number. One who is only imagined there does not walk in from where he last was.
void stealth_draw_guard(Board *board, int index, Point at, Direction facing, Tag tag, bool real);

#endif
