// From the world to a guard's blackboard. No other part of a guard's mind reads where the thief is.
#ifndef STEALTH_AGENTS_PERCEPTION_H
#define STEALTH_AGENTS_PERCEPTION_H

#include "stealth/rules/state.h"

enum { LONGEST_SIGHT = MOST_SIGHT + 1 }; // on `hard`
enum { WATCHED_CAPACITY = SIGHT_CAPACITY(LONGEST_SIGHT + 1) + SIGHT_CAPACITY(MOST_NEARNESS) };

// What he would make of a thief who sneaked onto a tile, not having been seen before.
Sighting stealth_would_sense(const StealthState *game, const Guard *guard, Point at);
// Lists every tile where that is something, some of them twice, and returns how many.
int stealth_list_watched(const StealthState *game, const Guard *guard, Point *watched);
bool stealth_is_behind(const Guard *guard, Point at);
// Whether low cover hides one who crouches at a tile from a viewer.
bool stealth_is_covered(const StealthState *game, Point at, Point viewer);

// Before he thinks: alertness rises with what he senses, or fades.
void stealth_sense(Actor actor);
// After he or the thief has moved: he notices, but has no time to make anything of it.
void stealth_notice(Actor actor);
void stealth_give_up(Actor actor);

#endif
