// How guards get about, without ever sharing a tile or jamming a doorway.
#ifndef STEALTH_AGENTS_WALKING_H
#define STEALTH_AGENTS_WALKING_H

#include "ai/steering.h"
#include "stealth/rules/state.h"

// One turn's walk along his route. Succeeds on arriving, or beside the goal if he knows it to be
// taken or it is a hiding place; fails if there is no way.
BehaviourStatus stealth_walk(Actor actor, Point goal, int pace);

// For steering: gain a turn's stride, then step while he has enough of it.
void stealth_gain_stride(Guard *guard, int pace);
bool stealth_has_stride(const Guard *guard);
// The steps that he believes to be free.
Footing stealth_footing(const StealthState *game, const Guard *guard);
// False if he has run into the thief instead.
bool stealth_take_step(Actor actor, Direction direction);

void stealth_face(Guard *guard, Point target);
// Whether two tiles touch with no corner in the way.
bool stealth_is_beside(const StealthState *game, Point from, Point to);
void stealth_trade_places(StealthState *game, Guard *guard, Point to);

#endif
